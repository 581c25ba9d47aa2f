import { namesLike } from '../../src/bot/choices.js';
import { type Context, requireGuild } from '../../src/bot/context.js';
import { type Suggest, textOption, userOption } from '../../src/bot/options.js';
import { sortBy } from '../../src/lib/collections.js';
import { changesBuild, type Entry, undoableKinds } from '../../src/minecraft/project/events.js';
import type { ProjectHead } from '../../src/store/ledger.js';
import { requireSettings } from '../../src/store/outage.js';
import { listProjectHeads } from '../../src/store/projects.js';
import { defaultSettings } from '../../src/store/settings.js';
import { nameKey } from '../../src/text/name-words.js';
import { refusal } from '../../src/text/user-error.js';
import type { ShownProject } from '../../src/views/project/parts.js';

const suggestNames: Suggest = async (typed, { store, guildId }) => {
  const heads = guildId ? await listProjectHeads(store, guildId) : [];
  const openFirst = sortBy(heads, ({ closed_at }) => [closed_at !== null]).map(({ name }) => name);
  return namesLike(openFirst, typed);
};

export const nameOption = textOption('project.option.name', { suggest: suggestNames }).optional();
export const memberOption = userOption('project.option.member').optional();

/** The id of the project with this name. Without a name: of the server's only open project, or its only closed one. */
export async function findProject(context: Context, name?: string, among: 'open' | 'closed' = 'open'): Promise<string> {
  const heads = await listProjectHeads(context.store, requireGuild(context));
  if (name !== undefined) {
    const named = heads.find((head) => nameKey(head.name) === nameKey(name));
    if (!named) throw refusal('project.error.unknown', { name });
    return named.id;
  }
  const candidates = heads.filter(({ closed_at }) => (closed_at === null) === (among === 'open'));
  const [only, another] = candidates;
  if (!only) throw refusal(among === 'open' ? 'project.error.none' : 'project.error.noneClosed');
  if (another) throw refusal('project.error.which', { names: candidates.map((head) => head.name).join(', ') });
  return only.id;
}

export function requireOpen({ name, closed_at }: ProjectHead): void {
  if (closed_at !== null) throw refusal('project.error.closed', { name });
}

export function requireInCharge({ name, isInCharge }: ShownProject): void {
  if (!isInCharge) throw refusal('project.error.notInCharge', { name });
}

/** Members take back what they brought or made, and a lead anything. */
export const mayUndo = ({ isInCharge, viewer }: ShownProject, { kind, member, author }: Entry): boolean =>
  isInCharge || ([member, author].includes(viewer.key) && (kind === 'delivered' || kind === 'made'));

/** Changes to the build and to what is placed are undone in the reverse of their order, since each holds those before it. */
export const isUndoable = ({ project }: ShownProject, entry: Entry): boolean =>
  changesBuild(entry)
    ? entry.number > 0 && entry.number >= project.state.changedIn
    : undoableKinds.some((kind) => kind === entry.kind);

/** A project is the server's, so it takes the server's version and farms and none of its starter's own. */
export const asServer = (context: Context): Context => ({
  ...context,
  settings: { ...requireSettings(context), user: defaultSettings.user },
});
