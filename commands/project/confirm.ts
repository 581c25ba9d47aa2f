import { z } from 'zod';
import { type Answer, reply, replyPrivately, update } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import { onButton } from '../../src/bot/route.js';
import { claimedBy } from '../../src/minecraft/project/claims.js';
import { eventSchema, type ProjectEvent, rowsSchema } from '../../src/minecraft/project/events.js';
import { without } from '../../src/minecraft/project/holdings.js';
import { standingOf } from '../../src/minecraft/project/progress.js';
import { requireDraft, saveDraft } from '../../src/store/drafts.js';
import { contentId } from '../../src/store/ids.js';
import type { Message } from '../../src/text/message.js';
import { refusal } from '../../src/text/user-error.js';
import { noticeView } from '../../src/views/notice.js';
import { changedView, questionView } from '../../src/views/project/difference.js';
import { ids } from '../../src/views/project/ids.js';
import { requireInCharge } from './access.js';
import type { OpenProject } from './open.js';
import { record } from './record.js';

/** `changedIn` is the build that the event was worked out for, and `held` the stock that a count is to replace. */
const draftSchema = z.object({ event: z.unknown(), changedIn: z.int(), held: rowsSchema.optional() });
type Basis = Omit<z.infer<typeof draftSchema>, 'event'>;

/** Records a lead's update or count, unless the build has changed or that stock has grown since it was worked out. */
function recordFor(context: Context, id: string, { changedIn, held }: Basis, event: ProjectEvent, requestKey: string) {
  function decide(open: OpenProject): ProjectEvent {
    requireInCharge(open);
    const hasGrown = held && without(open.project.held.rows(), held).length > 0;
    if (hasGrown || open.project.state.changedIn !== changedIn) throw refusal('project.error.changedMeanwhile');
    return event;
  }
  return record(context, id, decide, { requestKey });
}

/**
 * Records an update or a count. If a row was not understood, or an update would cost a member a claim, it shows in
 * private what it would do instead, with a button that records it.
 */
export async function recordOrAsk(
  open: OpenProject,
  event: ProjectEvent,
  isMisread: boolean,
  notes: readonly Message[] = [],
): Promise<Answer> {
  const { context, id, project } = open;
  const [before, { changedIn }] = [standingOf(project), project.state];
  // This copy of the project is never saved.
  project.apply({ ...event, number: changedIn, member: null, author: null, at: 0 });
  const claims = project.claims();
  const losesClaim = before.claims.some(({ member, item }) => claimedBy(claims, member, item) === 0);
  if (isMisread || (losesClaim && event.kind === 'changed')) {
    const held = event.kind === 'counted' ? before.held : undefined;
    const draftId = await saveDraft(context.store, context.userId, draftSchema, { event, changedIn, held });
    return replyPrivately(questionView(open, before, notes, ids.apply.make(id, draftId)));
  }
  return reply(changedView(await recordFor(context, id, { changedIn }, event, contentId(context.token)), notes));
}

export const confirm = onButton(ids.apply, async ([id, draftId], context) => {
  const { event, ...basis } = await requireDraft(context.store, draftId, draftSchema);
  const recorded = await recordFor(context, id, basis, eventSchema.parse(event), draftId);
  return update(noticeView(context.t('project.applied')), reply(changedView(recorded)));
});
