import type Fraction from 'fraction.js';
import type { AttackReport } from '../reports/report.js';
import { type Recyclers, recyclersFor } from '../units/recyclers.js';
import type { Universe } from '../universe.js';
import { type Repeats, repeatsNeeded } from './destruction.js';

/** What follows from the report of an attack on a moon. */
export interface AttackOutlook extends Recyclers {
  readonly report: AttackReport;
  /** Absent unless it is given beyond doubt. */
  readonly debris: bigint | undefined;
  /** Empty when the moon is gone, or no chance is stated. */
  readonly repeatsNeeded: readonly Repeats[];
  readonly diameter: bigint | undefined;
}

/** The risk is √diameter ÷ 2. Reports round it, so the diameter is only good to about 100 km. */
const diameterFor = (risk: Fraction): bigint => risk.mul(risk).mul(4).div(100).round().n * 100n;

export function attackOutlook(report: AttackReport, universe: Universe): AttackOutlook {
  const { destructionChance, fleetChance, ending, debris } = report;
  const stands = ending !== 'destroyed';
  const left = debris?.isSure ? debris.readings[0]?.total : undefined;
  return {
    report,
    debris: left,
    repeatsNeeded: stands && destructionChance ? repeatsNeeded(destructionChance) : [],
    diameter: (stands && fleetChance && diameterFor(fleetChance)) || undefined,
    ...recyclersFor(left ?? 0n, universe),
  };
}
