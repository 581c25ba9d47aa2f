import type { Price } from '../../../data/xterium/units.js';
import type { Translator } from '../../text/translator.js';
import {
  type Building,
  type Damage,
  DISABLED_HOURS,
  EXPANSION_PERCENT,
  LEVEL_DEBRIS_PERCENT,
  LEVEL_LOSS_PERCENT,
  type Range,
} from '../../xterium/moon/damage.js';
import type { Destruction } from '../../xterium/moon/destruction.js';
import { totalOf } from '../../xterium/resources.js';
import { worthOf, writeRate } from '../../xterium/trade-rate.js';
import type { Universe } from '../../xterium/universe.js';
import type { Line, Section } from '../card.js';
import { decimal } from '../figures.js';
import { field, unitName } from './parts.js';

const range = (t: Translator, { min, max }: Range): string =>
  min === max ? decimal(t, min) : t('moon.spoils.range', { min: decimal(t, min), max: decimal(t, max) });

const parts = (t: Translator, { metal, crystal }: Price): string =>
  t('moon.spoils.parts', { metal: decimal(t, metal), crystal: decimal(t, crystal) });

function debrisRangeLines(t: Translator, { debris }: Damage, { tradeRate }: Universe): Line[] {
  if (!debris) return [];
  const measured = (measure: (price: Price) => bigint): string =>
    range(t, { min: measure(debris.min), max: measure(debris.max) });
  const worth = tradeRate && measured((price) => worthOf(price, tradeRate).round().n);
  return [
    t('moon.spoils.debris', { amount: measured(totalOf) }),
    tradeRate && worth && t('moon.spoils.worth', { amount: worth, rate: writeRate(tradeRate) }),
  ];
}

function debrisLines(t: Translator, damage: Damage, universe: Universe): Line[] {
  const { debris, expansionDebris, buildings } = damage;
  if (!debris) return [t('moon.spoils.rule', { levels: LEVEL_DEBRIS_PERCENT, expansion: EXPANSION_PERCENT })];
  return [
    ...debrisRangeLines(t, damage, universe),
    t(expansionDebris ? 'moon.spoils.expansion' : 'moon.spoils.noExpansion', { share: EXPANSION_PERCENT }),
    expansionDebris && parts(t, expansionDebris),
    buildings.length === 0 && t('moon.spoils.noBuildings', { share: LEVEL_DEBRIS_PERCENT }),
  ];
}

function buildingLine(t: Translator, { unit, level, isSafe, debris }: Building): string {
  const name = unitName(t, unit);
  if (debris) return t('moon.buildings.debris', { name, level, debris: parts(t, debris) });
  return t(isSafe ? 'moon.buildings.safe' : 'moon.buildings.unpriced', { name, level });
}

const disabledLine = (t: Translator, { hours, areHoursEstimated }: Damage): string =>
  areHoursEstimated
    ? t('moon.success.disabledAssumed', { hours, ...DISABLED_HOURS })
    : t('moon.success.disabled', { hours });

/** In a line, and the debris and Star Ore if the player gave what they follow from. */
export function successLines(t: Translator, { damage }: Destruction, universe: Universe): Line[] {
  if (!damage) return [t('moon.success.gone')];
  return [
    disabledLine(t, damage),
    ...debrisRangeLines(t, damage, universe),
    damage.starOre && t('moon.spoils.ore', { amount: range(t, damage.starOre) }),
  ];
}

/** What a success does to the moon, and what it leaves for the attacker. */
export function damageSections(t: Translator, { attack, damage }: Destruction, universe: Universe): Section[] {
  if (!damage) return [{ lines: [t('moon.success.gone'), t('moon.success.noSpoils')] }];
  const { buildings, starOre } = damage;
  const success = {
    lines: [
      disabledLine(t, damage),
      t('moon.success.shrinks'),
      t('moon.success.levels', { ...LEVEL_LOSS_PERCENT }),
      t('moon.success.nearer'),
    ],
  };
  const spoils = field(t('moon.spoils'), [
    ...debrisLines(t, damage, universe),
    attack.expansion?.hasDeuterium && t('moon.lost.noDeuterium'),
    starOre
      ? t('moon.spoils.ore', { amount: range(t, starOre) })
      : t('moon.spoils.oreRule', { share: EXPANSION_PERCENT }),
  ]);
  const levels = buildings.map((building) => buildingLine(t, building));
  return [success, spoils, field(t('moon.buildings', { share: LEVEL_DEBRIS_PERCENT }), levels)];
}
