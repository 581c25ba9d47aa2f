import type Fraction from 'fraction.js';
import { sum } from '../resources.js';
import { appliesTo, type Layer, type Layers, layerNames, multiplierOf, ZERO } from './layers.js';
import { isResource, type SharedStat, type Stat } from './stats.js';

/** `ordinary` is a total, for a player who does not know its parts. */
const ordinarySources = [
  'ordinary',
  'research',
  'senator',
  'vip',
  'booster',
  'skills',
  'faction',
  'event',
  'anomaly',
] as const;
export const sources = [...ordinarySources, 'general', 'arsenal', 'arsenal_power'] as const;
export type Source = (typeof sources)[number];

export const bonusFields = ['base', ...sources] as const;
export type BonusField = (typeof bonusFields)[number];

/** A base, and each source's bonus in percent. A value that is absent was not given, which is not the same as 0. */
export type Bonuses = Readonly<Partial<Record<BonusField, Fraction>>>;

export const layerOf = (source: Source): Layer => layerNames.find((layer) => layer === source) ?? 'ordinary';

export const isEmpty = (bonuses: Bonuses): boolean => Object.keys(bonuses).length === 0;

export function only(bonuses: Bonuses, keep: (field: BonusField, value: Fraction) => boolean): Bonuses {
  const kept: Partial<Record<BonusField, Fraction>> = {};
  for (const field of bonusFields) {
    const value = bonuses[field];
    if (value && keep(field, value)) kept[field] = value;
  }
  return kept;
}

/** The values that work on a stat. */
export const applicable = (stat: Stat | undefined, bonuses: Bonuses): Bonuses =>
  only(bonuses, (field) => field === 'base' || appliesTo(stat, layerOf(field)));

/** Whether an arsenal is given for a stat on which it does not work. */
export const hasIdleArsenal = (stat: Stat | undefined, bonuses: Bonuses): boolean =>
  sources.some((source) => bonuses[source]?.n && !appliesTo(stat, layerOf(source)));

/** Whether an ordinary total stands beside single sources, which it may hold already. */
export const hasTotalAndParts = (bonuses: Bonuses): boolean =>
  Boolean(bonuses.ordinary?.n) && ordinarySources.some((source) => source !== 'ordinary' && bonuses[source]?.n);

/** Value by value, `changes` replace `bonuses`. An ordinary total replaces the single ordinary sources too. */
export const changedBy = (bonuses: Bonuses, changes: Bonuses): Bonuses => ({
  ...only(bonuses, (field) => !changes.ordinary?.n || field === 'base' || layerOf(field) !== 'ordinary'),
  ...changes,
});

/** The alliance's values that do not count, because the member has different ones. */
export const replacedBy = (own: Bonuses, shared: Bonuses): Bonuses =>
  only(shared, (field, value) => own[field]?.equals(value) === false);

/** What a server has stored as the alliance's bonuses. */
export type SharedBonuses = ReadonlyMap<SharedStat, Bonuses>;

/** The alliance's bonuses for a stat. Those for all resources add to a resource's own, source by source. */
export function sharedFor(all: SharedBonuses, stat: Stat): Bonuses {
  const shared = { ...all.get(stat) };
  for (const source of isResource(stat) ? sources : []) {
    const value = all.get('resources')?.[source];
    if (value) shared[source] = value.add(shared[source] ?? 0);
  }
  return shared;
}

/**
 * A change that equals the inherited value, or 0 where there is none, removes what was stored. So a member who types
 * the alliance's value follows the alliance, also when that value changes later.
 */
export const afterSaving = (stored: Bonuses, changes: Bonuses, inherited: Bonuses = {}): Bonuses =>
  only(changedBy(stored, changes), (field) => !changes[field]?.equals(inherited[field] ?? ZERO));

export const layersOf = (bonuses: Bonuses): Layers => ({
  ordinary: sum(ordinarySources.flatMap((source) => bonuses[source] ?? [])),
  general: bonuses.general ?? ZERO,
  arsenal: bonuses.arsenal ?? ZERO,
  arsenal_power: bonuses.arsenal_power ?? ZERO,
});

/**
 * Each source's part of the total gain, in percent. Sources are counted in the order of the layers, so a later layer
 * is credited with what it multiplies, and the parts add up to 100. Empty when there is no gain to share out.
 */
export function sharesOf(bonuses: Bonuses): Map<Source, Fraction> {
  const shares = new Map<Source, Fraction>();
  const gain = multiplierOf(layersOf(bonuses)).sub(1);
  if (gain.lte(0)) return shares;
  let counted: Bonuses = {};
  for (const source of sources) {
    const before = multiplierOf(layersOf(counted));
    counted = { ...counted, [source]: bonuses[source] };
    const added = multiplierOf(layersOf(counted)).sub(before);
    if (!added.equals(0)) shares.set(source, added.div(gain).mul(100));
  }
  return shares;
}
