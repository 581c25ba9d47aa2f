import { wordsFor } from '../../data/words/battles/index.js';
import type { Meaning } from '../../data/words/battles/types.js';

/** The source of a pattern (flags `iu`) for a whole word with this meaning, in any language. */
export const wordPattern = (meaning: Meaning): string =>
  String.raw`(?<!\p{L})(?:${wordsFor(meaning).join('|')})(?!\p{L})`;

/** Whether the text is such a word and nothing else. */
export const means = (text: string, meaning: Meaning): boolean => wordsFor(meaning).includes(text.trim().toLowerCase());
