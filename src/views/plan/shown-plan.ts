import type { SavedPlan } from '../../minecraft/plan/saved-plan.js';
import type { SolvedPlan } from '../../minecraft/plan/solve.js';
import type { Wording } from '../items.js';

/** A plan, solved, and the reader who is shown it: what every part of its view is made from. */
export interface ShownPlan extends Wording {
  readonly saved: SavedPlan;
  readonly solved: SolvedPlan;
  /** Whether the reader or their server has any. */
  readonly hasStorage?: boolean;
  /** For the plan of a project, whose stock is its deliveries. */
  readonly projectName?: string;
}
