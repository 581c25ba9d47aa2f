import { isDeepStrictEqual } from 'node:util';
import { reply, replyPrivately, update } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import { onButton } from '../../src/bot/route.js';
import { replan } from '../../src/minecraft/project/changes.js';
import { planOf } from '../../src/minecraft/project/project.js';
import type { StoredProject } from '../../src/store/projects.js';
import type { Card } from '../../src/views/card.js';
import type { Cursor } from '../../src/views/plan/ids.js';
import { planView } from '../../src/views/plan/index.js';
import type { ShownPlan } from '../../src/views/plan/shown-plan.js';
import { planButtonId } from '../../src/views/project/ids.js';
import { changedView } from '../../src/views/project/news.js';
import { type PlanSource, pictureOf, reopenFor } from '../plan/present.js';
import { changeProject, forMember, requireInCharge, requireOpen, requireProject } from './access.js';
import { redraw } from './show.js';

/** A plan's controls name a project's plan by this and the project's id. No saved plan's id holds a dash. */
const PREFIX = 'p-';

export const isProjectPlan = (planId: string): boolean => planId.startsWith(PREFIX);

const projectIdOf = (planId: string): string => planId.slice(PREFIX.length);

async function solved(context: Context, stored: StoredProject): Promise<ShownPlan> {
  const { game } = await forMember(context, stored);
  return { ...reopenFor(context, game, planOf(stored.project)), projectName: stored.name };
}

const cardOf = async (context: Context, plan: ShownPlan, planId: string, cursor: Cursor): Promise<Card> =>
  planView(plan, planId, cursor, await pictureOf(context, plan));

/** A project's plan is only ever shown in private. Every member may look, and those in charge change it for everyone. */
export const projectPlans: PlanSource = {
  open: async (context, planId) => solved(context, await requireProject(context, projectIdOf(planId))),

  async editable(context, planId) {
    const stored = requireOpen(await requireProject(context, projectIdOf(planId)));
    requireInCharge(context, stored);
    return stored.project.plan;
  },

  async show(context, planId, cursorOf) {
    const plan = await projectPlans.open(context, planId);
    return update(await cardOf(context, plan, planId, cursorOf(plan)));
  },

  async change(context, planId, change, purpose) {
    const {
      before,
      after,
      result: cursor,
    } = await changeProject(context, projectIdOf(planId), async (now) => {
      requireInCharge(context, requireOpen(now));
      const { game, project } = await forMember(context, now, purpose);
      const { changes, ...cursor } = await change(planOf(project), game);
      return { project: await replan(game.book, project, { ...project.plan, ...changes }), result: cursor };
    });
    const facts = ({ project: { plan, needed } }: StoredProject) => [plan.list, needed];
    const news = isDeepStrictEqual(facts(before), facts(after))
      ? undefined
      : reply(changedView(await forMember(context, after), before.project, context.userId));
    return update(await cardOf(context, await solved(context, after), planId, cursor), news);
  },
};

export const showItsPlan = onButton(planButtonId, async ([id, screen], context) => {
  const stored = await requireProject(context, id);
  const card = await cardOf(context, await solved(context, stored), PREFIX + id, { screen: 'plan' });
  return redraw(context, stored, screen, replyPrivately(card));
});
