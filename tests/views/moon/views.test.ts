import { describe, expect, test } from 'vitest';
import { buildings, defences, ships, unitKinds, units } from '../../../data/xterium/units.js';
import { translators } from '../../../src/text/translator.js';
import { moonChanceView } from '../../../src/views/moon/chance.js';
import { destructionView } from '../../../src/views/moon/destruction.js';
import { isMoonReply, unitName } from '../../../src/views/moon/parts.js';
import { attackReportView } from '../../../src/views/moon/report.js';
import { pricesView, universeView } from '../../../src/views/moon/settings.js';
import { readReport } from '../../../src/xterium/moon/pasted-battle.js';
import { unitNames } from '../../../src/xterium/units/names.js';
import { defaultUniverse } from '../../../src/xterium/universe.js';
import { problemsOf, textOf } from '../../support/cards.js';
import { fight, strike, universeWith } from '../../xterium/moon/support.js';

const HUGE = '9'.repeat(30);
const TINY = `0.${'0'.repeat(97)}1`;
const listOf = (things: readonly { name: string }[], tail: string) =>
  things.map(({ name }) => `${name}: ${tail}`).join('; ');

const key = 'k'.repeat(75);
const chanceCard = (t, input, page = 'summary', universe = defaultUniverse, attempts = 5) =>
  moonChanceView(t, fight(input, universe), universe, { page, attempts, key, inServer: true });

const strikeCard = (t, input, page = 'summary', universe = defaultUniverse) =>
  destructionView(t, strike(input, universe), universe, { page, key, canFit: true });

const reportCard = (t, text, universe = defaultUniverse) => attackReportView(t, readReport(text), universe);

const odd = {
  debris_per_percent: HUGE,
  cap: '100',
  recycler_hold: '1',
  deathstar_power: '0.001',
  collider_step: '100',
  building_growth: `9.${'7'.repeat(90)}`,
};
const universes = [
  defaultUniverse,
  universeWith({ ...odd, fleet_debris: '33.3333', defence_debris: '99', prices: listOf(units, `${HUGE}/${HUGE}`) }),
  universeWith({ ...odd, fleet_debris: '100', prices: listOf(ships, '1/0') }),
];

describe.each(Object.values(translators).map((t) => [t.language, t] as const))('%s', (_language, t) => {
  test.each(universes)('every view fits Discord’s limits at the extremes (%#)', (universe) => {
    const battles = [
      { debris: '0' },
      { fleet_value: HUGE, defence_value: HUGE },
      { losses: `${listOf([...ships, ...defences], HUGE)}; 1 deut` },
      { report: `Debris ${HUGE} metal ${HUGE} crystal 1 deuterium Moon chance 0.000000000001%` },
      { report: `Debris: ${HUGE}\nMoon chance: 1%` },
    ];
    const worst = {
      diameter: HUGE,
      deathstars: HUGE,
      waves: 1e6,
      protection: '1M',
      buildings: listOf(buildings, '1000'),
      expansion: `${HUGE} metal, ${HUGE} crystal, ${HUGE} ore, 1 deut`,
    };
    const attackers = Array.from({ length: 20 }, (_, at) => `${'*'.repeat(30)}${at}x: ${7 * at + 1}000001`).join('; ');
    const attacks = [
      worst,
      { ...worst, deathstars: undefined, attackers },
      { ...worst, chance: TINY },
      { diameter: '1', chance: '0' },
    ];
    const views = [
      ...battles.flatMap((battle) => ['summary', 'details'].map((page) => chanceCard(t, battle, page, universe, 1e6))),
      ...attacks.flatMap((attack) =>
        ['summary', 'waves', 'success', 'defence'].map((page) => strikeCard(t, attack, page, universe)),
      ),
      reportCard(t, `Debris: ${HUGE}\nMoon destruction chance: 0.000000000001%, DS destruction chance: 100%`, universe),
    ];
    expect(views.map((view) => textOf(view, t)).filter((text) => !isMoonReply(text))).toEqual([]);
    views.push(universeView(t, universe, true), ...unitKinds.map((kind) => pricesView(t, kind, universe)));
    for (const view of views) expect(problemsOf(view, t)).toEqual([]);
  });
});

const chanceText = (...args) => textOf(chanceCard(translators.en, ...args));
const strikeText = (...args) => textOf(strikeCard(translators.en, ...args));
const linesOf = (text: string) => text.split('\n').filter(Boolean);

test('a chance leads with the answer and what would raise it', () => {
  expect(linesOf(chanceText({ debris: '15,500' }))).toEqual([
    '🌙 Moon chance: 15%',
    '▰'.repeat(15) + '▱'.repeat(5),
    '**15,500** debris',
    'Collect with 1 recycler',
    'For the 20% cap: **4,500** more',
    'Lose 9 probes, 3 light fighters, or 1 cruiser',
    'In 5 battles: **55.6%** for a moon',
    'Unconfirmed prices: Spy Probe, Light Fighter',
  ]);
});

test.each([
  ['37k', { recycler_hold: '1k' }, /with 37 recyclers\n.*Recycler hold = 1,000/s],
  ['1,980,000', {}, /with 99 recyclers\n/],
  ['200,000,001', {}, /10,001 recyclers, or 2 Battle Recyclers/],
  ['3M', { battle_recycler_hold: '1M' }, /150 recyclers, or 3 Battle Recyclers/],
])('%s debris under %j takes so many recyclers', (debris, rules, expected) => {
  expect(chanceText({ debris }, 'summary', universeWith(rules))).toMatch(expected);
});

test('its details say how the losses were read, who may collect, and what leaves nothing', () => {
  const text = chanceText({ losses: '31 probes, 9 rl, 5 deuterium' }, 'details');
  for (const part of [
    '31 × Spy Probe',
    'For 16%: **500** more',
    'Anyone may collect',
    'Defences leave no debris',
    'Deuterium leaves no debris',
    'never cumulative',
  ]) {
    expect(text).toContain(part);
  }
});

test('a report’s line is quoted as text, and a moon that formed needs no advice', () => {
  const text = chanceText({ report: 'Loot: 70k\nDebris (new): 9k metal\nA moon formed!' });
  expect(text).toMatch(/A moon formed.*> Debris \(new\): 9k metal/s);
  expect(text).not.toMatch(/70k|more|battles/);
});

test('an attack on a moon shows its two chances, and no chance of a moon', () => {
  const text = textOf(
    reportCard(translators.en, 'Debris: 12k\nMoon destruction chance: 30%, DS destruction chance: 45%'),
  );
  expect(text).toMatch(
    /^💥 Moon attack: 30% to destroy\n.*\*\*45%\*\*.*For 90%: 7 such waves.*about 8,100 km.*12,000/s,
  );
  expect(text).not.toContain('12%');
});

test('only the prices and changed rules that were used are named', () => {
  expect(chanceText({ losses: '15 cruisers, 9 gauss' })).not.toMatch(/unconfirmed|server/i);
  expect(chanceText({ losses: '150 bs' })).toMatch(
    /Unconfirmed prices: Battleship\nUnconfirmed: a Battle Recycler holds/,
  );
  const universe = universeWith({ deathstar_power: '0.5', prices: 'bs 1M/1M' });
  expect(chanceText({ losses: '1 bs' }, 'summary', universe)).toMatch(/moon\nThis server’s prices: Battleship$/);
  expect(strikeText({}, 'summary', universe)).toContain('Death Star power = 0.5');
  expect(strikeText({ chance: '30' }, 'summary', universe)).not.toMatch(/estimate|power|optimistic|at once/);
});

test('the growth of building costs is unconfirmed until the server sets it, whoever gave the price', () => {
  const text = (changes) => strikeText({ buildings: 'shipyard 3' }, 'success', universeWith(changes));
  expect(text({ prices: 'shipyard 400/200' })).toContain('Unconfirmed: a building level costs 2 times');
  expect(text({ prices: 'shipyard 400/200', building_growth: '1.5' })).not.toContain('Unconfirmed');
  expect(text({})).not.toContain('Unconfirmed');
});

test('units have the guide’s Indonesian names, and every name shown can be typed back', () => {
  const text = textOf(chanceCard(translators.id, { losses: '2 rip, 3 rec' }, 'details'));
  expect(text).toContain('2 × Bintang Kematian\n3 × Pengolah');
  for (const t of Object.values(translators)) {
    expect(units.filter((unit) => unitNames.find(unitName(t, unit)) !== unit)).toEqual([]);
  }
});

test('an attack leads with the chance, the risk, what success does and how to be surer', () => {
  expect(linesOf(strikeText({ diameter: '6000', deathstars: '4' }))).toEqual([
    '💥 Destroy: 45.1% (estimate)',
    '6,000 km · 4 Death Stars a wave',
    'Fleet risk: **38.7%**',
    'Expected loss: **0.7–1.5** Death Stars',
    'On success: disabled for about 48 hours',
    'For 90%: 4 such waves, or 16 Death Stars at once',
    'The game’s formula is not public, and this estimate is likely optimistic.',
  ]);
});

test('what is assumed says so, where it applies', () => {
  expect(strikeText({ diameter: '8000' })).toContain('30 hours (assumed');
  const atFloor = ['9700', '9800', '9999'].map((diameter) => strikeText({ diameter }).includes('assumed floor'));
  expect(atFloor).toEqual([false, true, true]);
  expect(strikeText({ diameter: '10000' })).toContain('÷1.5');
  expect(strikeText({ chance: '30' }, 'defence')).toContain('(estimate)');
});

test('the defence against a given chance names the Collider step that the server set', () => {
  expect(strikeText({ chance: '30' }, 'defence', universeWith({ collider_step: '0.2' }))).toContain('step = 0.2');
});

test('a chance that is held under a limit never reads as that limit', () => {
  const text = strikeText({ diameter: '9900', deathstars: '400', waves: 3 }, 'defence');
  expect(text).toContain('Under 10%: **Collider 48** (9.9%)');
});

test('a building that leaves no debris says why', () => {
  expect(strikeText({ buildings: 'collider 3, shipyard 4' }, 'success')).toMatch(/3: never lost\n.*4: no price/);
});

test('a large moon is damaged, and a small one is gone', () => {
  expect(strikeText({ diameter: '10000' }, 'success')).toMatch(/about 12 hours.*diameter and fields.*1–50%/s);
  expect(strikeText({ diameter: '5999' })).toContain('gone, with all its buildings');
});

test('a joint attack gives each one’s waves and loss, and keeps names as text', () => {
  const text = strikeText({ diameter: '8944', attackers: '_North_ 40, <@42> 25, 110', waves: 6 });
  expect(text).toMatch(
    /<@42>: 6 waves of 4–5 · loses 1–\d\.\d\n\*\*\\_North\\_\*\*: 6 waves of 6–7 .*\n\*\*Attacker 3/,
  );
  expect(text).toContain('71.8%. The gain from dividing comes from the assumed formula.');
});

test('a slight chance or loss never reads as none', () => {
  expect(strikeText({ chance: '0.0001%' })).toMatch(/Destroy: <0\.1%.*\*\*<0\.1–4\.1\*\*/s);
});

test('a large loss is given to two digits, and a certain one as one number', () => {
  expect(strikeText({ deathstars: '1234', chance: '30' })).toContain('**170–560**');
  expect(strikeText({ deathstars: '40', chance: '100' })).toContain('**18**');
});
