import * as moons from '../../../data/xterium/moons.js';
import type { Price } from '../../../data/xterium/units.js';
import type { Translator } from '../../text/translator.js';
import type { Attack } from '../../xterium/moon/attack.js';
import { type Damage, damageOf } from '../../xterium/moon/damage.js';
import { totalOf } from '../../xterium/resources.js';
import { worthOf, writeRate } from '../../xterium/trade-rate.js';
import type { Universe } from '../../xterium/universe.js';
import type { Line, Section } from '../card.js';
import { decimal } from '../figures.js';
import { field, unitName } from './parts.js';

const range = (t: Translator, [min = 0n, max = min]: readonly bigint[]): string =>
  min === max ? decimal(t, min) : t('moon.spoils.range', { min: decimal(t, min), max: decimal(t, max) });

const parts = (t: Translator, { metal, crystal }: Price): string =>
  t('moon.spoils.parts', { metal: decimal(t, metal), crystal: decimal(t, crystal) });

function debrisLines(t: Translator, { debris }: Damage, { tradeRate: rate }: Universe): Line[] {
  if (debris.length === 0) return [];
  const worth = rate && debris.map((price) => worthOf(price, rate).round().n);
  return [
    t('moon.spoils.debris', { amount: range(t, debris.map(totalOf)) }),
    rate && worth && t('moon.spoils.worth', { amount: range(t, worth), rate: writeRate(rate) }),
  ];
}

const oreLine = (t: Translator, { starOre }: Damage): Line =>
  starOre.length > 0 && t('moon.spoils.ore', { amount: range(t, starOre) });

const disabledLine = (t: Translator, { hours }: Damage): string =>
  Object.values(moons.DISABLED_HOURS).includes(hours)
    ? t('moon.success.disabled', { hours })
    : t('moon.success.disabledAssumed', { hours, ...moons.DISABLED_HOURS });

/** In a line, and the debris and Star Ore if the player gave what they follow from. */
export function successLines(t: Translator, attack: Attack, universe: Universe): Line[] {
  const damage = damageOf(attack, universe);
  if (!damage) return [t('moon.success.gone')];
  return [disabledLine(t, damage), ...debrisLines(t, damage, universe), oreLine(t, damage)];
}

/** What a success does to the moon, and what it leaves for the attacker. */
export function damageSections(t: Translator, { attack }: { attack: Attack }, universe: Universe): Section[] {
  const damage = damageOf(attack, universe);
  if (!damage) return [{ lines: [t('moon.success.gone'), t('moon.success.noSpoils')] }];
  const { buildings, expansionDebris } = damage;
  const { LEVEL_DEBRIS_PERCENT: levels, EXPANSION_PERCENT: expansion, LEVEL_LOSS_PERCENT: odds } = moons;
  const debris = [
    ...debrisLines(t, damage, universe),
    t(expansionDebris ? 'moon.spoils.expansion' : 'moon.spoils.noExpansion', { share: expansion }),
    expansionDebris && parts(t, expansionDebris),
    buildings.length === 0 && t('moon.spoils.noBuildings', { share: levels }),
  ];
  const buildingLines = buildings.map(({ unit, level, debris: left }) => {
    const building = { name: unitName(t, unit), level };
    if (left) return t('moon.buildings.debris', { ...building, debris: parts(t, left) });
    return t(moons.safeBuildings.includes(unit) ? 'moon.buildings.safe' : 'moon.buildings.unpriced', building);
  });
  return [
    {
      lines: [
        disabledLine(t, damage),
        t('moon.success.shrinks'),
        t('moon.success.levels', odds),
        t('moon.success.nearer'),
      ],
    },
    field(t('moon.spoils'), [
      ...(damage.debris.length > 0 ? debris : [t('moon.spoils.rule', { levels, expansion })]),
      attack.expansion?.has('deuterium') && t('moon.lost.noDeuterium'),
      oreLine(t, damage) || t('moon.spoils.oreRule', { share: expansion }),
    ]),
    field(t('moon.buildings', { share: levels }), buildingLines),
  ];
}
