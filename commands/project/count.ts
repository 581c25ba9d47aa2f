import { z } from 'zod';
import { subcommand } from '../../src/bot/command.js';
import { fileOption, textOption } from '../../src/bot/options.js';
import type { Game } from '../../src/minecraft/game.js';
import { skipMessage } from '../../src/minecraft/input/list-messages.js';
import { targetsOf } from '../../src/minecraft/input/material-list.js';
import { hasLayer, type Layers, type Part, readLayers, spanOf } from '../../src/minecraft/input/part.js';
import { blocksIn } from '../../src/minecraft/input/schematic-list.js';
import { typedRows } from '../../src/minecraft/input/typed-list.js';
import { inputOf, woodOf } from '../../src/minecraft/plan/saved-plan.js';
import type { Placed, ProjectEvent } from '../../src/minecraft/project/events.js';
import { within, without } from '../../src/minecraft/project/holdings.js';
import { kindsCounted } from '../../src/minecraft/project/kinds.js';
import { withPlacing } from '../../src/minecraft/project/making.js';
import { builtLayers, goesOn, marksWith } from '../../src/minecraft/project/marks.js';
import type { Project } from '../../src/minecraft/project/project.js';
import { stockIn } from '../../src/minecraft/storage/place.js';
import { type Message, message } from '../../src/text/message.js';
import { nameKey } from '../../src/text/name-words.js';
import { plainText } from '../../src/text/plain-text.js';
import { refusal, UserError } from '../../src/text/user-error.js';
import { limits } from '../../src/views/limits.js';
import { readList } from '../plan/read-list.js';
import { placesOf, suggestPlaces } from '../storage/places.js';
import { readContents } from '../storage/read-contents.js';
import { findProject, nameOption } from './access.js';
import { recordOrAsk } from './confirm.js';
import { type OpenProject, openAsLead } from './open.js';
import { placedBy, schematicOf } from './schematic.js';

const options = z.object({
  place: textOption('project.option.place', { suggest: suggestPlaces(() => true) }).optional(),
  items: textOption('project.option.counted', { maxLength: limits.textInput }).optional(),
  file: fileOption('project.option.countedFile').optional(),
  built: textOption('project.option.built', { maxLength: 40 }).optional(),
  missing: fileOption('project.option.missing').optional(),
  name: nameOption,
});
type Options = z.output<typeof options>;

/** "0" or "0 cobblestone": the chests are empty. "0 coal and a stack of iron" is a list. */
const meansNothing = (text: string, { names }: Game): boolean =>
  /^\s*0(?: [^\d,;]*)?$/.test(text) && [...typedRows(text, names)].length <= 1;

type Counted = ProjectEvent & { kind: 'counted' };
type Chests = Pick<Counted, 'rows' | 'place'> & {
  readonly notes?: readonly Message[];
  readonly mayBeMisread?: boolean | undefined;
};

/** Of two places with one name it is the server's. */
async function readChests(
  { context, game, project }: OpenProject,
  { place: name, items, file }: Options,
): Promise<Chests> {
  if (name) {
    const named = (await placesOf(context)).filter((one) => nameKey(one.name) === nameKey(name));
    const place = named.find(({ ownerId }) => ownerId === context.guildId) ?? named[0];
    if (!place) throw refusal('project.error.noPlace', { name });
    const isServers = place.ownerId === context.guildId;
    return { rows: stockIn(game.names, [place]), place: { name: place.name, isServers, revision: place.revision } };
  }
  if (!items && !file) return {};
  if (items && meansNothing(items, game)) return { rows: [] };
  const { stacks, notes, mayBeMisread } = await readContents(context, game, { items, file }, (rows) =>
    kindsCounted(project, rows),
  );
  return { rows: stockIn(game.names, [{ stacks }]), notes, mayBeMisread };
}

/** `doubts` are shown before anything is recorded. */
type Marked = { readonly placed?: Placed; readonly doubts?: readonly Message[] };

async function readMissing(open: OpenProject, file: NonNullable<Options['missing']>): Promise<Marked> {
  const { plan, part } = open.project.state;
  const list = await readList(open.context, file, open.game);
  if (!list.missing) throw refusal('project.error.noMissingColumn', { file: file.name });
  const [skipped] = list.skipped.filter(({ text }) => !plan.list.skipped.some((known) => known.text === text));
  if (skipped) throw new UserError([skipMessage(skipped, open.game.names)]);
  const placed = targetsOf(without(list.rows, list.missing), woodOf(plan));
  // The file may be of more than the part that is planned, and then the layers under that part were built first.
  const beyond = without(targetsOf(list.rows, woodOf(plan)), inputOf({ ...plan, times: 1 }).targets);
  const census = part.layers && (await schematicOf(open));
  const under = census && part.layers ? blocksIn(census, { layers: [1, part.layers[0] - 1] }, open.game.names) : [];
  const rows = within(without(placed, within(beyond, under)), inputOf(plan).targets);
  const mayBeElsewhere = part.region !== undefined && within(rows, beyond).length > 0;
  const doubts = mayBeElsewhere ? [message('project.otherRegions')] : [];
  return { placed: { rows, ...marksWith(open.project.state) }, doubts };
}

async function readPlaced(open: OpenProject, { built, missing }: Options): Promise<Marked> {
  const { state } = open.project;
  const { plan, part } = state;
  if (built?.trim() === '0') return { placed: { rows: [], ...marksWith(state) } };
  if (!built && !missing) return {};
  if (plan.useMissing && plan.list.missing) throw refusal('project.error.usesMissing');
  if (missing) return readMissing(open, missing);
  const census = await schematicOf(open);
  if (!census) throw refusal('part.needsSchematic');
  const typed = readLayers(census, plainText(built ?? '')) ?? part.layers ?? [1, census.height];
  const begun = builtLayers(state) ? undefined : state.placed.begun;
  const { marks, named } = marksWith(state, begun && goesOn(begun, typed) ? spanOf(begun, typed) : typed);
  return { placed: { rows: await placedBy(open, marks), marks, named } };
}

/** Whether any of these layers is in none of the parts. The lowest such layer is the first, or lies just above a part. */
function reachesBeyond(layers: Layers, parts: readonly Part[]): boolean {
  const starts = [layers[0], ...parts.map((part) => (part.layers?.[1] ?? 0) + 1)];
  return starts.some((layer) => hasLayer({ layers }, layer) && !parts.some((part) => hasLayer(part, layer)));
}

/** What a mark of placed blocks may have got wrong: those that it takes back, and those that the stock may still list. */
function markNotes({ state, held }: Project, { rows, placed, used }: Counted): Message[] {
  if (!placed) return [];
  const [before, layers] = [builtLayers(state) ?? state.placed.begun, builtLayers({ ...state, placed })];
  if (layers && without(state.placed.rows, placed.rows).length > 0) return [message('project.replacedMarks')];
  if (rows || held.rows().length === 0) return [];
  const known = before ? [state.part, { layers: before }] : [state.part];
  if (layers && reachesBeyond(layers, known)) return [message('project.unplannedLayers')];
  return !used && without(placed.rows, state.placed.rows).length > 0 ? [message('project.maybeUnplaced')] : [];
}

/** A stocktake of the chests, of the blocks that are placed, or of both. */
export const count = subcommand({
  name: 'count',
  description: 'project.count.description',
  options,

  async run(given, context) {
    const { place, items, file, built, missing } = given;
    const [ofChests, ofPlaced] = [[place, items, file].filter(Boolean), [built, missing].filter(Boolean)];
    if (Math.max(ofChests.length, ofPlaced.length) !== 1) throw refusal('project.error.whatToCount');
    const open = await openAsLead(context, await findProject(context, given.name));
    const { notes = [], mayBeMisread = false, ...chests } = await readChests(open, given);
    const { placed, doubts = [] } = await readPlaced(open, given);

    const event = withPlacing<Counted>(open.project, { kind: 'counted', ...chests, placed });
    const said = [...doubts, ...notes, ...markNotes(open.project, event)];
    return recordOrAsk(open, event, mayBeMisread || doubts.length > 0, said);
  },
});
