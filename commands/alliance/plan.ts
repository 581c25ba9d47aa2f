import { z } from 'zod';
import { type Answer, reply, updateOrCopy } from '../../src/bot/answer.js';
import { subcommand } from '../../src/bot/command.js';
import { type Context, requireGuild } from '../../src/bot/context.js';
import { form } from '../../src/bot/form.js';
import { privateOption, textOption } from '../../src/bot/options.js';
import { formButton, onButton } from '../../src/bot/route.js';
import { loadAlliance } from '../../src/store/bonuses.js';
import { requireDraft, saveDraftOrWarn } from '../../src/store/drafts.js';
import { readTogether } from '../../src/text/read-all.js';
import { refusal } from '../../src/text/user-error.js';
import {
  type PlanPosition,
  type PlanReport,
  planEditId,
  planPageId,
  planTabId,
  upgradePlanView,
} from '../../src/views/alliance/upgrade-plan.js';
import type { Card } from '../../src/views/card.js';
import { customId } from '../../src/views/custom-id.js';
import { limits } from '../../src/views/limits.js';
import { workerTask } from '../../src/workers/pool.js';
import type { bestSet } from '../../src/xterium/bonus/planner/best-set.js';
import { planUpgrades } from '../../src/xterium/bonus/planner/index.js';
import { productionsOf } from '../../src/xterium/bonus/productions.js';
import { readPlan } from '../../src/xterium/bonus/read-upgrades.js';
import { sharedStats, statsIn } from '../../src/xterium/bonus/stats.js';
import { sharedStatOption } from '../bonus/options.js';
import { rateFor, rateOption } from '../settings/universe.js';

const inputSchema = z.object({
  stat: z.enum(sharedStats),
  upgrades: z.string(),
  budget: z.string(),
  rate: z.string().default(''),
  isPrivate: z.boolean(),
});
type Input = z.infer<typeof inputSchema>;

const searchInWorker = workerTask<typeof bestSet>('xterium/bonus/planner/best-set', 'bestSet', 30_000);

async function reportFor({ stat, ...typed }: Input, context: Context): Promise<PlanReport> {
  const [{ upgrades, budget }, rate] = readTogether([
    () => readPlan(stat, typed.upgrades, typed.budget),
    () => rateFor(typed.rate.trim(), context),
  ]);
  const alliances = await Promise.all(
    statsIn(stat).map((one) => loadAlliance(context.store, requireGuild(context), one)),
  );
  const request = { productions: productionsOf(stat, alliances, rate), upgrades, budget, rate };
  const plan = await planUpgrades(request, (problem) =>
    searchInWorker(problem, { refuse: () => refusal('upgrades.busy') }),
  );
  return { ...request, stat, plan };
}

async function turnTo(position: PlanPosition & { draftId: string }, context: Context): Promise<Answer> {
  const report = await reportFor(await requireDraft(context.store, position.draftId, inputSchema), context);
  return updateOrCopy(upgradePlanView(context.t, report, position), context);
}

const upgradesForm = (name: string, answer: (card: Card, isPrivate: boolean, context: Context) => Answer) =>
  form({
    id: customId(name, z.tuple([z.enum(sharedStats), z.stringbool()])),
    title: 'upgrades.form',
    fields: [
      {
        name: 'upgrades',
        label: 'upgrades.label',
        hint: 'upgrades.hint',
        placeholder: 'upgrades.placeholder',
        multiline: true,
      },
      { name: 'budget', label: 'upgrades.budget', hint: 'alliance.option.budget', optional: true },
      { name: 'rate', label: 'upgrades.rate', hint: 'rate.option', optional: true },
    ],
    async submit([stat, isPrivate], typed, context) {
      const input = { stat, isPrivate, ...typed };
      const report = await reportFor(input, context);
      const draftId = await saveDraftOrWarn(context, inputSchema, input);
      return answer(upgradePlanView(context.t, report, { draftId }), isPrivate, context);
    },
  });

const planForm = upgradesForm('alliance.plan', reply);
const editForm = upgradesForm('alliance.replan', (card, _isPrivate, context) => updateOrCopy(card, context));

export const plan = subcommand({
  name: 'plan',
  description: 'alliance.plan.description',
  example:
    'stat:metal budget:9M upgrades:Survey: +12% ordinary, cost 2M; Drills: +5% general, cost 1M, 4 levels, x2, after Survey',
  options: z.object({
    stat: sharedStatOption,
    upgrades: textOption('alliance.option.upgrades', { maxLength: limits.textInput }).optional(),
    budget: textOption('alliance.option.budget').default(''),
    rate: rateOption,
    private: privateOption,
  }),
  routes: [
    ...planForm.routes,
    ...editForm.routes,
    onButton(planTabId, ([draftId, tab], context) => turnTo({ draftId, tab }, context)),
    onButton(planPageId, ([draftId, tab, page], context) => turnTo({ draftId, tab, page }, context)),
    formButton(planEditId, async ([draftId], context) => {
      const { stat, isPrivate, ...typed } = await requireDraft(context.store, draftId, inputSchema);
      return editForm.open(context.t, [stat, isPrivate], typed);
    }),
  ],

  run: ({ stat, upgrades, budget, rate = '', private: isPrivate }, context) =>
    upgrades === undefined
      ? planForm.open(context.t, [stat, isPrivate], { budget, rate })
      : planForm.submit([stat, isPrivate], { upgrades, budget, rate }, context),
});
