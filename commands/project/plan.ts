import { isDeepStrictEqual } from 'node:util';
import { reply, replyPrivately, update } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import { onButton } from '../../src/bot/route.js';
import { decidedPlan } from '../../src/minecraft/project/snapshot.js';
import type { Card } from '../../src/views/card.js';
import type { Cursor } from '../../src/views/plan/ids.js';
import { planView } from '../../src/views/plan/index.js';
import type { ShownPlan } from '../../src/views/plan/shown-plan.js';
import { changedView } from '../../src/views/project/difference.js';
import { ids } from '../../src/views/project/ids.js';
import { pictureOf, reopenFor } from '../plan/present.js';
import type { PlanSource } from '../plan/source.js';
import { requireInCharge } from './access.js';
import { type OpenProject, openAsLead, openProject } from './open.js';
import { record } from './record.js';
import { changeTo } from './schematic.js';
import { redraw } from './show.js';

/** A plan's controls name a project's plan by this and the project's id. No saved plan's id holds a dash. */
const PREFIX = 'p-';

export const isProjectPlan = (planId: string): boolean => planId.startsWith(PREFIX);

const projectIdOf = (planId: string): string => planId.slice(PREFIX.length);

const solved = ({ context, game, project, name }: OpenProject): ShownPlan => ({
  ...reopenFor(context, game, project.plan()),
  projectName: name,
});

const cardOf = async (context: Context, plan: ShownPlan, planId: string, cursor: Cursor): Promise<Card> =>
  planView(plan, planId, cursor, await pictureOf(context, plan));

/** A project's plan is only ever shown in private. Every member may look, and those in charge change it for everyone. */
export const projectPlan = (context: Context, planId: string): PlanSource => ({
  open: async () => solved(await openProject(context, projectIdOf(planId))),

  editable: async () => (await openAsLead(context, projectIdOf(planId))).project.state.plan,

  async show(cursorOf) {
    const plan = solved(await openProject(context, projectIdOf(planId)));
    return update(await cardOf(context, plan, planId, cursorOf(plan)));
  },

  async change(edit) {
    let cursor: Cursor = { screen: 'plan' };
    const recorded = await record(context, projectIdOf(planId), async (open) => {
      requireInCharge(open);
      const { game, project } = open;
      const { changes, ...next } = await edit(project.plan(), game);
      cursor = next;
      return changeTo(open, { plan: decidedPlan(game.book, { ...project.state.plan, ...changes }) });
    });
    const { open, before } = recorded;
    const { plan, needed } = open.project.state;
    const isSame = isDeepStrictEqual([before.plan.list, before.needed], [plan.list, needed]);
    const news = isSame ? undefined : reply(changedView(recorded));
    return update(await cardOf(context, solved(open), planId, cursor), news);
  },
});

export const showItsPlan = onButton(ids.planButton, async ([id, screen], context) => {
  const open = await openProject(context, id);
  const card = await cardOf(context, solved(open), PREFIX + id, { screen: 'plan' });
  return redraw(open, screen, replyPrivately(card));
});
