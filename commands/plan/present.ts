import { type Answer, reply } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import type { Game } from '../../src/minecraft/game.js';
import type { Most } from '../../src/minecraft/plan/decisions.js';
import type { SavedPlan } from '../../src/minecraft/plan/saved-plan.js';
import { reopenPlan, solvePlan } from '../../src/minecraft/plan/solve.js';
import { newId } from '../../src/store/ids.js';
import { orWarn } from '../../src/store/outage.js';
import { createPlan } from '../../src/store/plans.js';
import { refusal, UserError } from '../../src/text/user-error.js';
import { planView, unsavedPlanView } from '../../src/views/plan/index.js';
import type { ShownPlan } from '../../src/views/plan/shown-plan.js';
import { newPlan, type PlanOptions, planOptionsSchema } from './new-plan.js';

/** When there is no picture to be had, the plan is still shown, with the reason above it. */
export async function pictureOf(context: Context, { t, game, saved, solved }: ShownPlan): Promise<Buffer | undefined> {
  if (!saved.picture) return undefined;
  try {
    const { drawPlan } = await import('../../src/views/picture/index.js');
    return await context.rateLimited(() => drawPlan(t, game, solved));
  } catch (error) {
    const code = error instanceof UserError ? error.code : undefined;
    if (!code) context.log.error({ err: error }, 'A picture could not be drawn');
    context.warnings.add(
      code === 'rateLimited' ? 'error.slowDown' : code === 'busy' ? 'picture.busy' : 'plan.warning.noPicture',
    );
    return undefined;
  }
}

/** Why `max` comes to nothing. */
function notEvenOne({ names }: Game, { list, have, storage }: SavedPlan, max: Most): UserError {
  const item = names.nameOf(list.rows[0]?.item ?? '');
  if (have.rows.length === 0 && !storage) return refusal('stock.max.noStock');
  if (max.limitedBy.length === 0) return refusal('stock.max.unsupplied', { item });
  if (max.isMoreWithReuse) return refusal('stock.max.onlyReuse', { item });
  return refusal('stock.max.none', { item, items: max.limitedBy.map((one) => names.nameOf(one)).join(', ') });
}

/** Solves a plan that is new or has changed. What it gives as `saved` holds the decisions. */
export function solveFor({ t, settings }: Context, game: Game, saved: SavedPlan): ShownPlan {
  const solved = solvePlan(game.book, saved);
  const { decisions } = solved;
  if (decisions.max?.count === 0) throw notEvenOne(game, saved, decisions.max);
  return { t, game, saved: { ...saved, decisions }, solved, hasStorage: settings.hasStorage };
}

export const reopenFor = ({ t, settings }: Context, game: Game, saved: SavedPlan): ShownPlan => ({
  t,
  game,
  saved,
  solved: reopenPlan(game.book, saved),
  hasStorage: settings.hasStorage,
});

/** Solves a new plan, saves it for this member, and replies with its summary. */
export async function presentPlan(context: Context, game: Game, saved: SavedPlan, isPrivate: boolean): Promise<Answer> {
  const plan = solveFor(context, game, saved);
  const picture = await pictureOf(context, plan);
  const id = newId();
  const isSaved = await orWarn(
    context,
    'plan.warning.notSaved',
    createPlan(context.store, id, context.userId, plan.saved),
  );
  return reply(isSaved ? planView(plan, id, { screen: 'plan' }, picture) : unsavedPlanView(plan, picture), isPrivate);
}

/** Replies with the plan for one of an item, as /craft would. */
export async function presentItem(
  context: Context,
  game: Game,
  item: string,
  given: Partial<PlanOptions>,
): Promise<Answer> {
  const options = planOptionsSchema.parse(given);
  const saved = await newPlan(context, game, { rows: [{ item, count: 1 }], skipped: [], notes: [] }, options);
  return presentPlan(context, game, saved, options.private);
}
