import { type Context, requireGuild } from '../../src/bot/context.js';
import { type Suggest, textOption, userOption } from '../../src/bot/options.js';
import { listProjectHeads, type ProjectHead } from '../../src/store/projects.js';
import { nameKey } from '../../src/text/name-words.js';
import { refusal } from '../../src/text/user-error.js';

const suggestNames: Suggest = async (typed, { store, guildId }) => {
  const heads = guildId ? await listProjectHeads(store, guildId) : [];
  return heads
    .filter(({ name }) => nameKey(name).includes(nameKey(typed)))
    .sort((a, b) => Number(a.closedAt !== null) - Number(b.closedAt !== null))
    .map(({ name }) => ({ name, value: name }));
};

export const nameOption = textOption('project.option.name', { suggest: suggestNames }).optional();
export const memberOption = userOption('project.option.member').optional();

/** The id of the project with this name. Without a name: of the server's only open project, or its only closed one. */
export async function findProject(
  context: Context,
  name: string | undefined,
  among: 'open' | 'closed' = 'open',
): Promise<string> {
  const heads = await listProjectHeads(context.store, requireGuild(context));
  if (name !== undefined) {
    const named = heads.find((head) => nameKey(head.name) === nameKey(name));
    if (!named) throw refusal('project.error.unknown', { name });
    return named.id;
  }
  const candidates = heads.filter(({ closedAt }) => (closedAt === null) === (among === 'open'));
  const [only, another] = candidates;
  if (!only) throw refusal(among === 'open' ? 'project.error.none' : 'project.error.noneClosed');
  if (another) throw refusal('project.error.which', { names: candidates.map((head) => head.name).join(', ') });
  return only.id;
}

export function requireOpen({ name, closedAt }: ProjectHead): void {
  if (closedAt !== null) throw refusal('project.error.closed', { name });
}

export const isInCharge = ({ userId, isManager }: Context, { ownerId }: ProjectHead): boolean =>
  isManager || userId === ownerId;

export function requireInCharge(context: Context, head: ProjectHead): void {
  if (!isInCharge(context, head)) throw refusal('project.error.notInCharge', { name: head.name });
}
