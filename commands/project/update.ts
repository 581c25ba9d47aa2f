import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { reply, replyPrivately, update as updateMessage } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import type { Context } from '../../src/bot/context.js';
import { onButton } from '../../src/bot/route.js';
import { readPart } from '../../src/minecraft/input/part.js';
import { claimedBy } from '../../src/minecraft/project/claims.js';
import { type Changed, changedSchema } from '../../src/minecraft/project/events.js';
import { standingOf } from '../../src/minecraft/project/progress.js';
import { decidedPlan } from '../../src/minecraft/project/project.js';
import { loadDraft, saveDraft } from '../../src/store/drafts.js';
import { farmsSection } from '../../src/store/farms.js';
import { requireSettings } from '../../src/store/outage.js';
import { refusal } from '../../src/text/user-error.js';
import { noticeView } from '../../src/views/notice.js';
import { changedView, questionView } from '../../src/views/project/difference.js';
import { applyUpdateId } from '../../src/views/project/ids.js';
import { buildOptions, checkedTimes, partOptions, readBuildList, readTimes } from '../plan/read-list.js';
import { findProject, nameOption, requireInCharge, requireOpen } from './access.js';
import { type OpenProject, openProject } from './open.js';
import { type Recorded, record } from './record.js';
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

/** `changedIn` is the entry that it was worked out from. */
const draftSchema = z.object({ event: z.unknown(), changedIn: z.int() });

const apply = (context: Context, id: string, event: Changed, changedIn: number): Promise<Recorded> =>
  record(context, id, (open) => {
    requireInCharge(context, open);
    if (open.project.state.changedIn !== changedIn) throw refusal('project.error.changedMeanwhile');
    return event;
  });

const confirm = onButton(applyUpdateId, async ([id, draftId], context) => {
  const draft = await loadDraft(context.store, draftId, draftSchema);
  if (!draft) throw refusal('error.staleControl');
  const recorded = await apply(context, id, changedSchema.parse(draft.event), draft.changedIn);
  return updateMessage(noticeView(context.t('project.applied')), reply(changedView(recorded)));
});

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
    const { project } = open;
    const [before, { changedIn }] = [standingOf(project), project.state];
    const event = await changeFor(context, open, given);

    project.apply({ ...event, number: 0, member: null, author: null, at: 0 });
    const claims = project.claims();
    const isMisread = Boolean(given.list ?? given.file) && event.plan.list.skipped.length > 0;
    if (!isMisread && before.claims.every(({ member, item }) => claimedBy(claims, member, item) > 0)) {
      return reply(changedView(await apply(context, open.id, event, changedIn)));
    }
    const draftId = await saveDraft(context.store, context.userId, draftSchema, { event, changedIn });
    return replyPrivately(questionView(open, before, applyUpdateId.make(open.id, draftId)));
  },
});
