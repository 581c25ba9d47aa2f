import { memberPlans } from '../plan/member-plans.js';
import type { PlanSource } from '../plan/source.js';
import { isProjectPlan, projectPlans } from '../project/plan.js';

/* A plan's controls work the same on a member's own plan and on a project's. Its id says which it is. */

const sourceOf = (planId: string): PlanSource => (isProjectPlan(planId) ? projectPlans : memberPlans);

export const openPlan: PlanSource['open'] = (context, planId) => sourceOf(planId).open(context, planId);

export const editablePlan: PlanSource['editable'] = (context, planId) => sourceOf(planId).editable(context, planId);

export const showPlan: PlanSource['show'] = (context, planId, cursorOf) =>
  sourceOf(planId).show(context, planId, cursorOf);

export const changePlan: PlanSource['change'] = (context, planId, change, options) =>
  sourceOf(planId).change(context, planId, change, options);
