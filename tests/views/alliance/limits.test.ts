import { describe, expect, test } from 'vitest';
import { translators } from '../../../src/text/translator.js';
import { membersView } from '../../../src/views/alliance/members.js';
import { sharedBonusesView } from '../../../src/views/alliance/shared-bonuses.js';
import { upgradePlanView } from '../../../src/views/alliance/upgrade-plan.js';
import { sources } from '../../../src/xterium/bonus/bonuses.js';
import { calculate } from '../../../src/xterium/bonus/calculation.js';
import { allianceOf } from '../../../src/xterium/bonus/members.js';
import { bestSet } from '../../../src/xterium/bonus/planner/best-set.js';
import { planUpgrades } from '../../../src/xterium/bonus/planner/index.js';
import { productionsOf } from '../../../src/xterium/bonus/productions.js';
import { readBonuses } from '../../../src/xterium/bonus/read-bonuses.js';
import { readPlan } from '../../../src/xterium/bonus/read-upgrades.js';
import { stats } from '../../../src/xterium/bonus/stats.js';
import { problemsOf, textOf } from '../../support/cards.js';

const MOST = '999999.9999';

function largest(stat, base) {
  const { typed } = calculate(stat, readBonuses({ ...Object.fromEntries(sources.map((name) => [name, MOST])), base }));
  const owns = [...Array(498).fill(typed), {}, readBonuses({ general: '-100' })];
  const members = owns.map((own, at) => ({ id: String(10n ** 19n + BigInt(at)), own }));
  return allianceOf(stat, readBonuses({ general: MOST, skills: MOST, faction: MOST }), members);
}

/** From short figures to long ones, since the longest that is still written in full lies between. */
const bases = [undefined, '0.0001', '1', '99', '9999', '99999999', '9999999999', '999999999999999999.9999'];
const cases = ['deuterium', 'speed'].flatMap((stat) => bases.map((base) => [stat, base]));

describe.each(Object.entries(translators))('in %s', (_language, t) => {
  test.each(cases)('500 members’ %s fits with a base of %s', (stat, base) => {
    const alliance = largest(stat, base);
    const counts = new Map(stats.map((one) => [one, 500]));
    for (const page of [0, 99]) expect(problemsOf(membersView(t, alliance, counts, page))).toEqual([]);
    expect(problemsOf(sharedBonusesView(t, stat, new Map([[stat, alliance.shared]]), [alliance]))).toEqual([]);
  });

  test.each(cases)('a plan of 20 for %s fits whole with a base of %s', async (stat, base) => {
    const productions = productionsOf(stat, [largest(stat, base)]);
    const layer = stat === 'speed' ? 'arsenal power' : 'ordinary';
    const { upgrades } = readPlan(
      stat,
      `${'*'.repeat(120)}: ${MOST}% ${layer}, cost 999T/999T/999T, 10 levels, x9;`.repeat(20),
    );
    const request = { stat, productions, upgrades, budget: undefined };
    const report = { ...request, plan: await planUpgrades(request, bestSet) };
    for (const tab of ['byUpgrade', 'byLevel', 'alone']) {
      const card = upgradePlanView(t, report, { draftId: 'draft', tab, page: 1 });
      expect(problemsOf(card, t)).toEqual([]);
      expect(textOf(card, t)).not.toContain('…');
    }
  });
});
