import { z } from 'zod';
import { type Answer, reply } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { form } from '../../src/bot/form.js';
import { type Suggest, textOption } from '../../src/bot/options.js';
import { formMenu, onInput } from '../../src/bot/route.js';
import { readAmount } from '../../src/minecraft/amount.js';
import { inStacks } from '../../src/minecraft/plan/shopping.js';
import { setClaim } from '../../src/minecraft/project/changes.js';
import { claimedOf } from '../../src/minecraft/project/claims.js';
import { linesOf, type Project, type ProjectLine } from '../../src/minecraft/project/project.js';
import type { ItemCount } from '../../src/minecraft/recipe.js';
import { nameKey } from '../../src/text/name-words.js';
import { refusal } from '../../src/text/user-error.js';
import { digest } from '../../src/views/plan/ids.js';
import { claimFormId, claimMenuId, releaseMenuId } from '../../src/views/project/ids.js';
import { claimView } from '../../src/views/project/news.js';
import type { ShownProject } from '../../src/views/project/parts.js';
import { changeProject, findProject, forMember, nameOption, requireOpen, requireProject } from './access.js';
import { openForm, redraw } from './show.js';

/** The line that a control names by its digest. */
export function requireLine(project: Project, name: string): ProjectLine {
  const line = linesOf(project).find(({ item }) => digest(item) === name);
  if (!line) throw refusal('project.error.lineGone');
  return line;
}

/** Discord sends a suggestion's label, `Raw Iron (320)`, once the command has been edited or pasted. */
const COUNT_IN_LABEL = / \([\d.,\s]+\)$/;
const ALL = /^\s*(?:all|max|semua|maks|вс[её]|макс)\s*$/iu;

/** The line that a member means. "Logs" is the one kind of log that is missing. */
function readLine({ game: { names }, project }: ShownProject, text: string): ProjectLine {
  const lines = linesOf(project);
  const meaning = names.meaningOf(text.replace(COUNT_IN_LABEL, ''));
  const items = meaning?.anyOf ?? meaning?.parts.map(({ item }) => item.id) ?? [];
  const meant = lines.filter(({ item }) => items.includes(item));
  const [line, another] = meant;
  if (line && !another) return line;
  if (lines.length === 0) throw refusal('project.error.nothingMissing');
  const offered = (another ? meant : lines).slice(0, 6).map(({ item }) => names.nameOf(item));
  throw refusal('project.error.noLine', { text, lines: offered.join(', ') });
}

export const readCount = ({ game }: ShownProject, line: ItemCount, text: string, least: 0 | 1 = 1): number =>
  readAmount(text, inStacks(game.book, line).stackSize, least);

/** Sets the member's claim to what `wanted` makes of the project as it is now. */
async function changeClaim(context: Context, id: string, wanted: (shown: ShownProject) => ItemCount) {
  const { after, result } = await changeProject(context, id, async (before) => {
    const shown = await forMember(context, requireOpen(before), { readsLists: true });
    const claim = wanted(shown);
    const project = setClaim(shown.game, before.project, context.userId, claim);
    return { project, result: claimView({ ...shown, project }, context.userId, claim.item) };
  });
  return { after, news: result };
}

/** It sets the claim and does not add to it, so sending it twice does no harm. */
const claimForm = form({
  id: claimFormId,
  title: 'project.claim.title',
  fields: [{ name: 'amount', label: 'project.claim.label', hint: 'project.claim.hint' }],
  async submit([id, screen, name], { amount }, context) {
    const { after } = await changeClaim(context, id, (shown) => {
      const line = requireLine(shown.project, name);
      return { item: line.item, count: readCount(shown, line, amount, 0) };
    });
    return redraw(context, after, screen);
  },
});

const pickLine = formMenu(claimMenuId, z.string(), (args, name, context) =>
  openForm(context, args, ({ t, game, project }) => {
    const { item, free } = requireLine(project, name);
    const own = claimedOf(project.claims, item, context.userId);
    if (own + free === 0) throw refusal('project.error.allClaimed', { item: game.names.nameOf(item) });
    return claimForm.open(t, [...args, name], { amount: String(own + free) }, game.names.nameOf(item));
  }),
);

const pickRelease = onInput(releaseMenuId, z.string(), async ([id], name, context) => {
  const { after } = await changeClaim(context, id, ({ project }) => ({
    item: requireLine(project, name).item,
    count: 0,
  }));
  return redraw(context, after, 'mine');
});

const suggestLines =
  (countOf: (line: ProjectLine, context: Context) => number): Suggest =>
  async (typed, context, others) => {
    const id = await findProject(context, nameOption.safeParse(others.name).data);
    const { t, game, project } = await forMember(context, await requireProject(context, id));
    return linesOf(project)
      .map((line) => ({ item: line.item, name: game.names.nameOf(line.item), count: countOf(line, context) }))
      .filter(({ item, name, count }) => count > 0 && nameKey(`${name} ${item}`).includes(nameKey(typed)))
      .map(({ item, name, count }) => ({ name: `${name} (${t.number(count)})`, value: item }));
  };

const ownOf = ({ item, claims }: ProjectLine, { userId }: Context): number => claimedOf(claims, item, userId);

async function claimByCommand(
  context: Context,
  name: string | undefined,
  wanted: (shown: ShownProject) => ItemCount,
): Promise<Answer> {
  return reply((await changeClaim(context, await findProject(context, name), wanted)).news);
}

export const claim = subcommand({
  name: 'claim',
  description: 'project.claim.description',
  example: 'item:raw iron',
  options: z.object({
    item: textOption('project.option.item', { suggest: suggestLines(({ free }) => free) }),
    amount: textOption('project.option.amount').optional(),
    name: nameOption,
  }),
  routes: [pickLine, ...claimForm.routes],

  run: ({ item, amount, name }, context) =>
    claimByCommand(context, name, (shown) => {
      const line = readLine(shown, item);
      // With nothing free, asking for one more gets the refusal that says so.
      const more = amount === undefined || ALL.test(amount) ? line.free || 1 : readCount(shown, line, amount);
      return { item: line.item, count: ownOf(line, context) + more };
    }),
});

export const release = subcommand({
  name: 'release',
  description: 'project.release.description',
  options: z.object({ item: textOption('project.option.item', { suggest: suggestLines(ownOf) }), name: nameOption }),
  routes: [pickRelease],

  run: ({ item, name }, context) =>
    claimByCommand(context, name, (shown) => {
      const line = readLine(shown, item);
      if (ownOf(line, context) === 0)
        throw refusal('project.error.notClaimed', { item: shown.game.names.nameOf(line.item) });
      return { item: line.item, count: 0 };
    }),
});
