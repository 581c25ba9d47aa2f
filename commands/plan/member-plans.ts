import { isDeepStrictEqual } from 'node:util';
import { reopenGame } from '../../src/book-loader/open-game.js';
import { type Answer, replyPrivately, update, updateOrCopy } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import { inputOf, type SavedPlan } from '../../src/minecraft/plan/saved-plan.js';
import { orWarn } from '../../src/store/outage.js';
import { addDecisions, copyIdOf, createCopy, loadPlan, replacePlan, type StoredPlan } from '../../src/store/plans.js';
import { refusal } from '../../src/text/user-error.js';
import type { Card } from '../../src/views/card.js';
import { planView, unsavedPlanView } from '../../src/views/plan/index.js';
import type { ShownPlan } from '../../src/views/plan/shown-plan.js';
import { pictureOf, reopenFor, solveFor } from './present.js';
import type { PlanSource } from './source.js';

async function requirePlan({ store }: Context, planId: string): Promise<StoredPlan> {
  const stored = await loadPlan(store, planId);
  if (!stored) throw refusal('plan.error.expired');
  return stored;
}

/** A plan of format 1 or 2 is solved when it is first opened, and keeps those decisions from then on. */
async function solved(context: Context, stored: StoredPlan): Promise<ShownPlan> {
  const { saved } = stored;
  const plan = reopenFor(context, await reopenGame(context, saved.game), saved);
  if (!saved.decisions) await addDecisions(context.store, stored, plan.solved.decisions);
  return plan;
}

/** A member changes only their own messages. On anyone else's, they get the card in private. */
const answerWith = (context: Context, { ownerId }: StoredPlan, card: Card): Answer =>
  context.userId === ownerId ? update(card) : updateOrCopy(card, context);

/** What a member's changes to a plan apply to: the plan itself for its owner, and for anyone else their one copy. */
async function ownVersionOf(
  { store, userId }: Context,
  original: StoredPlan,
): Promise<{ id: string; saved: SavedPlan; stored: StoredPlan | undefined }> {
  const id = original.ownerId === userId ? original.id : copyIdOf(original, userId);
  const stored = id === original.id ? original : await loadPlan(store, id);
  return { id, saved: (stored ?? original).saved, stored };
}

/** A plan of /craft or /build, which belongs to one member. */
export const memberPlan = (context: Context, planId: string): PlanSource => ({
  open: async () => solved(context, await requirePlan(context, planId)),

  editable: async () => (await ownVersionOf(context, await requirePlan(context, planId))).saved,

  async show(cursorOf) {
    const stored = await requirePlan(context, planId);
    const plan = await solved(context, stored);
    return answerWith(context, stored, planView(plan, planId, cursorOf(plan), await pictureOf(context, plan)));
  },

  async change(edit, options) {
    const { store, userId } = context;
    const original = await requirePlan(context, planId);
    const { id, saved: before, stored } = await ownVersionOf(context, original);
    const game = await reopenGame(context, before.game, options);
    const { changes, ...cursor } = await edit(before, game);

    // Whatever can refuse or fail comes before the save, so that a stored plan can always be shown.
    const after = { ...before, ...changes };
    const isAsDecided = before.decisions && isDeepStrictEqual(inputOf(before), inputOf(after));
    const plan = (isAsDecided ? reopenFor : solveFor)(context, game, after);
    const picture = await pictureOf(context, plan);
    const saving = stored ? replacePlan(store, stored, plan.saved) : createCopy(store, id, userId, plan.saved);
    const isSaved = await orWarn(context, 'plan.warning.changeNotSaved', saving);
    if (isSaved === undefined) return replyPrivately(unsavedPlanView(plan, picture));
    // Another click was saved meanwhile: apply this one on top of it.
    if (!isSaved) return memberPlan(context, planId).change(edit, options);
    return answerWith(context, original, planView(plan, id, cursor, picture));
  },
});
