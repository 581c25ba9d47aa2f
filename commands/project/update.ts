import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { subcommand } from '../../src/bot/command.js';
import { readPart } from '../../src/minecraft/input/part.js';
import { listOfPart } from '../../src/minecraft/input/schematic-list.js';
import { isAddition } from '../../src/minecraft/input/signs.js';
import type { Changed } from '../../src/minecraft/project/events.js';
import { decidedPlan } from '../../src/minecraft/project/snapshot.js';
import { farmsAndHabits } from '../../src/store/farms.js';
import { refusal } from '../../src/text/user-error.js';
import { buildOptions, checkAmounts, partOptions, readBuildList, readTimes } from '../plan/read-list.js';
import { asServer, findProject, nameOption } from './access.js';
import { confirm, recordOrAsk } from './confirm.js';
import { type OpenProject, openAsLead } from './open.js';
import { showItsPlan } from './plan.js';
import { changeTo, schematicOf } from './schematic.js';

const options = z.object({ ...buildOptions, ...partOptions, name: nameOption });
type Options = z.output<typeof options>;

/** A new list, or another part of the schematic that the project has. */
async function newListOf(open: OpenProject, { list: text, file, layers, region }: Options) {
  const source = file ?? text;
  if (source) {
    const read = await readBuildList(open.context, source, open.game, { layers, region });
    return { ...read, fileName: file?.name, isNew: true };
  }
  const { plan, part: earlier } = open.project.state;
  const census = await schematicOf(open);
  const typed = readPart(census, { layers, region });
  const part = { layers: layers ? typed.layers : earlier.layers, region: region ? typed.region : earlier.region };
  const list =
    census && (layers || region) ? listOfPart(census, part, open.game.names, plan.fileName ?? '') : plan.list;
  return { list, part, census, fileName: plan.fileName, isNew: false };
}

/** The build as the options ask for it, with the server's farms as they are now. Picks stay. */
async function changeFor(open: OpenProject, given: Options): Promise<Changed> {
  const { game, project } = open;
  const earlier = project.state.plan;
  const { farms } = farmsAndHabits(asServer(open.context).settings, game.names);
  const hasNewFarms = !isDeepStrictEqual(farms, earlier.farms.toSorted());
  const { name: _, ...asked } = given;
  if (!hasNewFarms && !Object.values(asked).some(Boolean)) throw refusal('project.error.nothingToUpdate');
  const addition = [given.list, given.times].find((text) => text && isAddition(text, game.names));
  if (addition) throw refusal('project.error.addition', { text: addition });

  const { list, part, census, fileName, isNew } = await newListOf(open, given);
  const times = given.times ? readTimes(given.times) : earlier.times;
  checkAmounts(game, { ...earlier, list, times });
  const decisions = hasNewFarms ? undefined : earlier.decisions;
  const plan = decidedPlan(game.book, { ...earlier, list, fileName, times, farms, decisions });
  return changeTo(open, { plan, part, census: isNew ? (census ?? null) : undefined });
}

export const update = subcommand({
  name: 'update',
  description: 'project.update.description',
  options,
  routes: [confirm, showItsPlan],

  async run(given, context) {
    if (given.list && given.file) throw refusal('build.error.listAndFile');
    const open = await openAsLead(context, await findProject(context, given.name));
    const event = await changeFor(open, given);
    return recordOrAsk(open, event, Boolean(given.list ?? given.file) && event.plan.list.skipped.length > 0);
  },
});
