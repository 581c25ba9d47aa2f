import { z } from 'zod';
import { type Answer, reply, replyPrivately, update } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import { onButton } from '../../src/bot/route.js';
import { eventSchema, type ProjectEvent } from '../../src/minecraft/project/events.js';
import { type Standing, standingOf } from '../../src/minecraft/project/progress.js';
import { requireDraft, saveDraft } from '../../src/store/drafts.js';
import type { Message } from '../../src/text/message.js';
import { refusal } from '../../src/text/user-error.js';
import { noticeView } from '../../src/views/notice.js';
import { changedView, questionView } from '../../src/views/project/difference.js';
import { applyId } from '../../src/views/project/ids.js';
import { requireInCharge } from './access.js';
import type { OpenProject } from './open.js';
import { type Recorded, record } from './record.js';

/** `changedIn` is the build that the event was worked out for. */
const draftSchema = z.object({ event: z.unknown(), changedIn: z.int() });

/** Records a lead's update or count, unless the build has changed since it was worked out. */
export const recordFor = (
  context: Context,
  id: string,
  changedIn: number,
  event: ProjectEvent,
  requestKey?: string,
): Promise<Recorded> =>
  record(
    context,
    id,
    (open) => {
      requireInCharge(context, open);
      if (open.project.state.changedIn !== changedIn) throw refusal('project.error.changedMeanwhile');
      return event;
    },
    { requestKey },
  );

/** Applies an event to this copy of the project alone, and gives how it stood before. */
export function tryOut({ project }: OpenProject, event: ProjectEvent): Standing {
  const before = standingOf(project);
  project.apply({ ...event, number: project.state.changedIn, member: null, author: null, at: 0 });
  return before;
}

/** Shows in private what an event that was tried out would do, with a button that records it. */
export async function askFirst(
  context: Context,
  open: OpenProject,
  before: Standing,
  event: ProjectEvent,
  notes: readonly Message[] = [],
): Promise<Answer> {
  const draft = { event, changedIn: open.project.state.changedIn };
  const draftId = await saveDraft(context.store, context.userId, draftSchema, draft);
  return replyPrivately(questionView(open, before, notes, applyId.make(open.id, draftId)));
}

export const confirm = onButton(applyId, async ([id, draftId], context) => {
  const { event, changedIn } = await requireDraft(context.store, draftId, draftSchema);
  const recorded = await recordFor(context, id, changedIn, eventSchema.parse(event), draftId);
  return update(noticeView(context.t('project.applied')), reply(changedView(recorded)));
});
