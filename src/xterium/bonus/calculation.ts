import { refusal } from '../../text/user-error.js';
import {
  applicable,
  type Bonuses,
  changedBy,
  hasIdleArsenal,
  layerOf,
  layersOf,
  replacedBy,
  sources,
} from './bonuses.js';
import { emptyBracket, type Layers } from './layers.js';
import type { Stat } from './stats.js';

/** The alliance's bonuses, and the member's own. */
export interface StoredBonuses {
  readonly shared: Bonuses;
  readonly own: Bonuses;
}

export interface Calculation {
  readonly stat: Stat | undefined;
  /** The typed values that apply to the stat. Only these are ever saved. */
  readonly typed: Bonuses;
  /** Those, over the member's saved ones. */
  readonly personal: Bonuses;
  /** Those, over the alliance's: all the values that count. */
  readonly bonuses: Bonuses;
  readonly layers: Layers;
  readonly replaced: Bonuses;
  readonly arsenalIgnored: boolean;
}

const NOTHING_STORED: StoredBonuses = { shared: {}, own: {} };

/** Value by value, what is typed replaces the member's own, which replaces the alliance's. */
export function calculate(stat: Stat | undefined, given: Bonuses, { shared, own } = NOTHING_STORED): Calculation {
  const typed = applicable(stat, given);
  const personal = changedBy(own, typed);
  const bonuses = { ...shared, ...personal };
  const layers = layersOf(bonuses);
  const empty = emptyBracket(layers);
  if (empty) {
    const percent = empty.percent.valueOf();
    // The member cannot see the stored values that are to blame, so they are spelled out as options to type over.
    const stored = sources
      .filter((source) => layerOf(source) === empty.layer && bonuses[source] && !typed[source])
      .map((source) => `${source}:${bonuses[source]}`)
      .join(' ');
    throw stored
      ? refusal('bonus.empty.stored', { percent, stored })
      : refusal(`bonus.empty.${empty.layer}`, { percent });
  }
  const replaced = replacedBy(personal, shared);
  return { stat, typed, personal, bonuses, layers, replaced, arsenalIgnored: hasIdleArsenal(stat, given) };
}
