import { type Resource, resources } from '../resources.js';

export const stats = [...resources, 'energy', 'attack', 'shields', 'armour', 'speed'] as const;
export type Stat = (typeof stats)[number];

/** What an alliance's bonus or plan can be for: one stat, or all three resources at once. */
export const sharedStats = [...stats, 'resources'] as const;
export type SharedStat = (typeof sharedStats)[number];

export const HOURS_IN_A_DAY = 24;

/** Resources are produced by the hour. */
export const isResource = (stat: SharedStat | undefined): stat is Resource =>
  resources.some((resource) => resource === stat);

export const statsIn = (stat: SharedStat): readonly Stat[] => (stat === 'resources' ? resources : [stat]);

/** The arsenal works on combat and speed only. Without a stat, whatever layers are given count. */
export const hasArsenal = (stat: Stat | undefined): boolean => stat !== 'energy' && !isResource(stat);
