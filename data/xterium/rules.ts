/** A rule has one name: as an option of /settings xterium, in storage and in the catalogue. */
export const ruleNames = [
  'debris_per_percent',
  'cap',
  'fleet_debris',
  'defence_debris',
  'recycler_hold',
  'battle_recycler_hold',
  'deathstar_power',
  'collider_step',
  'building_growth',
] as const;
export type RuleName = (typeof ruleNames)[number];

interface Default {
  readonly usual: number;
  /** Absent where Xterium's guide or portal gives the figure. */
  readonly unofficial?: 'assumed' | 'unconfirmed';
}

/** A factor from `doubtfulFrom` up is more likely a percentage without its sign. */
interface Factor {
  readonly form: 'factor';
  readonly min: number;
  readonly max: number;
  readonly doubtfulFrom?: number;
}

/** What differs between universes, so that a server can set it. */
export const rules: Readonly<Record<RuleName, Default & (Factor | { readonly form: 'amount' | 'percent' })>> = {
  debris_per_percent: { usual: 1000, form: 'amount' },
  cap: { usual: 20, form: 'percent' },
  fleet_debris: { usual: 50, form: 'percent' },
  defence_debris: { usual: 0, form: 'percent' },
  recycler_hold: { usual: 20_000, form: 'amount' },
  battle_recycler_hold: { usual: 200_000_000, unofficial: 'unconfirmed', form: 'amount' },
  deathstar_power: { usual: 1, unofficial: 'assumed', form: 'factor', min: 0.001, max: 1000, doubtfulFrom: 10 },
  collider_step: { usual: 0.1, unofficial: 'assumed', form: 'factor', min: 0, max: 100, doubtfulFrom: 2 },
  building_growth: { usual: 2, unofficial: 'unconfirmed', form: 'factor', min: 1, max: 10 },
};

/** The rule that says what part of a lost unit's price becomes debris. */
export const debrisRules = { ship: 'fleet_debris', defence: 'defence_debris' } as const;
