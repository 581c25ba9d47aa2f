import type { GameOptions } from '../../src/book-loader/open-game.js';
import type { Answer } from '../../src/bot/answer.js';
import type { Game } from '../../src/minecraft/game.js';
import type { SavedPlan } from '../../src/minecraft/plan/saved-plan.js';
import type { Cursor } from '../../src/views/plan/ids.js';
import type { ShownPlan } from '../../src/views/plan/shown-plan.js';

/** What a click does: which parts of the saved plan it replaces, and where it leads. */
export type PlanEdit = Cursor & { readonly changes: Partial<SavedPlan> };

/** A stored plan, as the member who used one of its controls may see and change it. */
export interface PlanSource {
  /** The plan, solved. */
  open(): Promise<ShownPlan>;
  /** What this member's changes would apply to, for filling a form. */
  editable(): Promise<SavedPlan>;
  /** Shows another part of it. Nothing is stored, whoever looks. */
  show(cursorOf: (plan: ShownPlan) => Cursor): Promise<Answer>;
  /** Applies a change to the plan as it is stored now, whatever the clicked message showed. */
  change(edit: (saved: SavedPlan, game: Game) => PlanEdit | Promise<PlanEdit>, options?: GameOptions): Promise<Answer>;
}
