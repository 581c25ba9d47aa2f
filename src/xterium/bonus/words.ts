import { type BonusWords, en } from '../../../data/words/bonuses/en.js';
import { id } from '../../../data/words/bonuses/id.js';
import { ms } from '../../../data/words/bonuses/ms.js';
import { ru } from '../../../data/words/bonuses/ru.js';
import { russianStem } from '../../text/name-words.js';

type Meaning = keyof BonusWords;

const wordsFor = (meaning: Meaning): string[] => [en, id, ms, ru].flatMap((words) => words[meaning].split(', '));

/** The source of a pattern for the words of these meanings, in every language. The longest are tried first. */
export function anyWord(...meanings: readonly Meaning[]): string {
  const words = [...new Set(meanings.flatMap(wordsFor))].sort((a, b) => b.length - a.length);
  return `(?:${words.join('|').replaceAll('/', '/ ?')})`;
}

/** A function that says which of these meanings a word has, in any letter case and with any Russian ending. */
export function meaningAmong<Key extends Meaning>(meanings: readonly Key[]): (word?: string) => Key | undefined {
  const byWord = new Map(
    meanings.flatMap((meaning) => wordsFor(meaning).map((word) => [russianStem(word), meaning] as const)),
  );
  return (word = '') => byWord.get(russianStem(word));
}
