import type { GameOptions } from '../../src/book-loader/open-game.js';
import type { Answer } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import type { Game } from '../../src/minecraft/game.js';
import type { SavedPlan } from '../../src/minecraft/plan/saved-plan.js';
import type { Cursor } from '../../src/views/plan/ids.js';
import type { ShownPlan } from '../../src/views/plan/shown-plan.js';

/** What a click does: which parts of the saved plan it replaces, and where it leads. */
export type PlanEdit = Cursor & { readonly changes: Partial<SavedPlan> };

/** Where the controls under a plan find it again. */
export interface PlanSource {
  /** The plan, solved. */
  open(context: Context, planId: string): Promise<ShownPlan>;
  /** What this member's changes would apply to, for filling a form. */
  editable(context: Context, planId: string): Promise<SavedPlan>;
  /** Shows another part of it. Nothing is stored, whoever looks. */
  show(context: Context, planId: string, cursorOf: (plan: ShownPlan) => Cursor): Promise<Answer>;
  /** Applies a change to the plan as it is stored now, whatever the clicked message showed. */
  change(
    context: Context,
    planId: string,
    change: (saved: SavedPlan, game: Game) => PlanEdit | Promise<PlanEdit>,
    options?: GameOptions,
  ): Promise<Answer>;
}
