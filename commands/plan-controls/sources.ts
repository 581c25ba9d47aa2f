import type { Context } from '../../src/bot/context.js';
import { memberPlan } from '../plan/member-plans.js';
import type { PlanSource } from '../plan/source.js';
import { isProjectPlan, projectPlan } from '../project/plan.js';

/** A plan's controls work the same on a member's own plan and on a project's. Its id says which it is. */
export const planAt = (context: Context, planId: string): PlanSource =>
  isProjectPlan(planId) ? projectPlan(context, planId) : memberPlan(context, planId);
