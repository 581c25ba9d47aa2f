import { plainText } from './plain-text.js';
/** The words of a name in any script, without case, punctuation, or the accents of European alphabets. */
export function nameWords(name: string): string[] {
  const bare = /^[\w ]*$/.test(name) ? name : name.normalize('NFKD').replace(/[\u0300-\u036f'‘’`\p{Cf}]/gu, '');
  return bare.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

/** A name that members gave to something, in any letter case and spacing. */
export const nameKey = (name: string): string => plainText(name).replaceAll('\u200d', '').normalize().toLowerCase();

const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=.[^s])s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/(?<=..[^s])$/, 's'],
  [/(?<=..)y$/, 'ies'],
  [/(?<=..)f$/, 'ves'],
];

/** The name with one of its words in the other number: "blocks of iron", "oak plank", "kapal-kapal kargo". */
export function otherNumbers(words: readonly string[]): string[][] {
  return words.flatMap((word, at) => {
    if (word === words[at + 1]) return [words.toSpliced(at, 1)];
    return ENDINGS.filter(([ending]) => ending.test(word)).map(([ending, other]) =>
      words.with(at, word.replace(ending, other)),
    );
  });
}

const RUSSIAN_ENDING = /(?<=[а-я]{3})(?:ого|его|ов|ев|ей|ой|[ыи][хйея]|ая|яя|ое|ее|[ыиаяье])(?![а-я])/g;

/** In lower case, without the endings that change: 1 крейсер, 2 крейсера, 5 крейсеров; 1 пушка, 5 пушек. */
export const russianStem = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/(?<=[а-я]{3})[ое]к(?![а-я])/g, 'к')
    .replace(RUSSIAN_ENDING, '');
