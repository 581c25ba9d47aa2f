import type Fraction from 'fraction.js';
import type { Resource } from '../resources.js';
import type { Layer } from './layers.js';

export interface Prerequisite {
  /** An index of the list of upgrades. */
  readonly upgrade: number;
  readonly level: number;
}

export interface Upgrade {
  readonly name: string;
  readonly layer: Layer;
  /** What each level adds. */
  readonly percent: Fraction;
  readonly levels: number;
  /** Of the first level. */
  readonly cost: Fraction;
  /** Each level costs this many times the last. */
  readonly growth: Fraction;
  /** What the cost is paid in, if that was given. */
  readonly resource: Resource | undefined;
  /** What must be bought before the first level. These never form a loop. */
  readonly after: readonly Prerequisite[];
}

export interface Budget {
  readonly amount: Fraction;
  readonly resource: Resource | undefined;
}
