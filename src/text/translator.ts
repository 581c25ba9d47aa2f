import { IntlMessageFormat } from 'intl-messageformat';
import { z } from 'zod';
import { en } from '../../data/locales/en/index.js';
import { id } from '../../data/locales/id/index.js';
import { ms } from '../../data/locales/ms/index.js';
import { ru } from '../../data/locales/ru/index.js';
import { getOrCompute, once, recordOf } from '../lib/collections.js';
import type { Message, MessageKey, MessageValues, Values } from './message.js';

export const languageSchema = z.enum(['en', 'id', 'ms', 'ru']);
export type Language = z.infer<typeof languageSchema>;

export const catalogues: Record<Language, Record<MessageKey, string>> = { en, id, ms, ru };

export interface Translator {
  <Key extends MessageKey>(key: Key, ...values: MessageValues<Key>): string;
  readonly language: Language;
  say(message: Message): string;
  /** A whole number, grouped as the language groups it. */
  number(value: number | bigint): string;
}

const PLURAL = /\{(\w+), plural,(?:[^{}]*\{(?:[^{}]|\{[^{}]*\})*\})+\}/g;

/** A plural's `#` passes through a double, which would round a count past 2^53. A number argument does not. */
const withExactCounts = (text: string): string =>
  text.replace(PLURAL, (plural, name: string) => plural.replaceAll('#', `{${name}, number}`));

type Format = (values: Values) => string;

/** A count that every language writes with no separator. */
const isSmallCount = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < 1000;

function createTranslator(language: Language): Translator {
  const compiled = new Map<MessageKey, Format>();
  // The library would look these up by their options for every number, which costs more than the formatting.
  const numbers = once(() => new Intl.NumberFormat(language));
  const plurals = once(() => new Intl.PluralRules(language));
  const dates = once(() => new Intl.DateTimeFormat(language));
  const formatters = { getNumberFormat: numbers, getPluralRules: plurals, getDateTimeFormat: dates };

  function translate<Key extends MessageKey>(key: Key, ...values: MessageValues<Key>): string;
  function translate(key: MessageKey, values?: Values): string {
    return say({ key, values });
  }

  function compile(key: MessageKey): Format {
    const text = withExactCounts(catalogues[language][key]);
    const { format } = new IntlMessageFormat(text, language, undefined, { ignoreTag: true, formatters });
    // A tree says "2 crafts" and "1 over" again and again, and Intl is slow.
    const byCount = new Map<number, string>();
    return (values) => {
      const [only, another] = Object.values(values);
      if (another !== undefined || !isSmallCount(only)) return String(format(values));
      return getOrCompute(byCount, only, () => String(format(values)));
    };
  }

  function say({ key, values }: Message): string {
    if (!values) return catalogues[language][key];
    return getOrCompute(compiled, key, () => compile(key))(values);
  }

  const number = (value: number | bigint): string => (isSmallCount(value) ? String(value) : numbers().format(value));

  return Object.assign(translate, { language, say, number });
}

export const translators: Record<Language, Translator> = recordOf(languageSchema.options, createTranslator);
