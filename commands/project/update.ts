import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { reply } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { readPart } from '../../src/minecraft/input/part.js';
import { claimedBy } from '../../src/minecraft/project/claims.js';
import type { Changed } from '../../src/minecraft/project/events.js';
import { decidedPlan } from '../../src/minecraft/project/project.js';
import { farmsSection } from '../../src/store/farms.js';
import { requireSettings } from '../../src/store/outage.js';
import { refusal } from '../../src/text/user-error.js';
import { changedView } from '../../src/views/project/difference.js';
import { buildOptions, checkedTimes, partOptions, readBuildList, readTimes } from '../plan/read-list.js';
import { findProject, nameOption, requireInCharge, requireOpen } from './access.js';
import { askFirst, confirm, recordFor, tryOut } from './confirm.js';
import { type OpenProject, openProject } from './open.js';
import { placedIn, schematicOf } from './schematic.js';

const options = z.object({ ...buildOptions, ...partOptions, name: nameOption });
type Options = z.output<typeof options>;

/** A new list, or another part of the schematic that the project has. */
async function newListOf(context: Context, open: OpenProject, { list: text, file, layers, region }: Options) {
  const source = file ?? text;
  if (source) {
    const read = await readBuildList(context, source, open.game, { layers, region });
    return { ...read, fileName: file?.name, isNew: true };
  }
  const { plan, part: earlier } = open.project.state;
  const census = await schematicOf(context, open);
  const typed = readPart(census, { layers, region });
  const part = { layers: layers ? typed.layers : earlier.layers, region: region ? typed.region : earlier.region };
  const { listOfPart } = await import('../../src/minecraft/input/schematic-list.js');
  const list =
    census && (layers || region) ? listOfPart(census, part, open.game.names, plan.fileName ?? '') : plan.list;
  return { list, part, census, fileName: plan.fileName, isNew: false };
}

/** The build as the options ask for it, with the server's farms as they are now. Picks stay. */
async function changeFor(context: Context, open: OpenProject, given: Options): Promise<Changed> {
  const { game, project } = open;
  const { plan: earlier, part: earlierPart, placed } = project.state;
  const farms = requireSettings(context).guild(farmsSection).farms.toSorted();
  const hasNewFarms = !isDeepStrictEqual(farms, earlier.farms.toSorted());
  const { name: _, ...asked } = given;
  if (!hasNewFarms && !Object.values(asked).some(Boolean)) throw refusal('project.error.nothingToUpdate');

  const { list, part, census, fileName, isNew } = await newListOf(context, open, given);
  const times = checkedTimes(game, list, given.times ? readTimes(given.times) : earlier.times);
  const decisions = hasNewFarms ? undefined : earlier.decisions;
  const plan = decidedPlan(game.book, { ...earlier, list, fileName, times, farms, decisions });
  // Blocks that a Missing column took off have no layers, so they count only while the part starts where it did.
  const isElsewhere = part.region !== earlierPart.region || (part.layers?.[0] ?? 1) > (earlierPart.layers?.[0] ?? 1);
  const inLayers = census && placed.layers && (await placedIn(open, census, part, placed.layers, times));
  return {
    kind: 'changed',
    plan,
    part,
    census: isNew ? (census ?? null) : undefined,
    placed: inLayers || (isElsewhere ? { rows: [] } : placed),
  };
}

/** It asks first if a row was not understood, or if a member would lose a claim. */
export const update = subcommand({
  name: 'update',
  description: 'project.update.description',
  options,
  routes: [confirm],

  async run(given, context) {
    if (given.list && given.file) throw refusal('build.error.listAndFile');
    const open = await openProject(context, await findProject(context, given.name), { readsLists: true });
    requireOpen(open);
    requireInCharge(context, open);
    const event = await changeFor(context, open, given);

    const before = tryOut(open, event);
    const claims = open.project.claims();
    const isMisread = Boolean(given.list ?? given.file) && event.plan.list.skipped.length > 0;
    const losesClaim = before.claims.some(({ member, item }) => claimedBy(claims, member, item) === 0);
    if (isMisread || losesClaim) return askFirst(context, open, before, event);
    return reply(changedView(await recordFor(context, open.id, open.project.state.changedIn, event)));
  },
});
