import type { BattleWords } from './types.js';

/** OGame's lines for debris and the moon chance only. */
export const nl: BattleWords = {
  debrisSentence: 'Op deze coördinaten … zweven nu',
  debris: 'puin, puinveld',
  moonChance: 'kans dat een maan ontstaat, kans dat een maan ontstaat uit het puin, kans op een maan, maankans',
  metal: 'metaal',
  and: 'en',
};
