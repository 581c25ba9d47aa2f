import { LRUCache } from 'lru-cache';
import { commonItems, renamedIds } from '../../../data/minecraft/input/other-names.js';
import { tableOf } from '../../../data/words/lists/index.js';
import { getOrCompute, once } from '../../lib/collections.js';
import { MAX_ENTRY_LENGTH } from '../../text/lists.js';
import { createNameIndex, type NameIndex } from '../../text/name-index.js';
import { nameWords } from '../../text/name-words.js';
import { pieceName } from '../enchant/names.js';
import { isEnchanted } from '../enchant/piece.js';
import { enchantedMeaning } from '../enchant/read.js';
import type { ItemNames, Meaning, Translations } from '../item-names.js';
import type { Item } from '../recipe.js';
import { bundledLanguages, bundledNames } from './bundled.js';
import { createEverydayWords, namedItems } from './everyday.js';
import { findPotion, hasForms } from './potions.js';
import { spellingsOf } from './spellings.js';

type Items = ReadonlyMap<string, Item>;

/** A list asks for each of its names several times. */
const CACHED_NAMES = 200;
const CLOSE_MATCHES = 5;
/** These hold the names of mobs and of much else, yet "3 villagers" asks for none of them. */
const SELDOM_MEANT = /_(spawn_egg|pottery_sherd|banner_pattern|smithing_template|head|skull)$|^(music_disc)/;

const withoutPrefix = (text: string): string => text.trim().replace(/^minecraft:/i, '');

function cached<Value extends object | false>(compute: (text: string) => Value): (text: string) => Value {
  const cache = once(() => new LRUCache<string, Value>({ max: CACHED_NAMES }));
  return (text) =>
    text.length > MAX_ENTRY_LENGTH ? compute(text) : getOrCompute<string, Value>(cache(), text, () => compute(text));
}

/** Ids come first, so that an id always means its own item; the game's items come before a mod's of the same name. */
function indexOf(items: Items, shown: Translations['shown']): NameIndex<Item> {
  const everything = [...items.values()];
  const modded = everything.filter(({ id }) => id.includes(':'));
  const renamed = renamedIds.flatMap((ids) => ids.flatMap((id) => ids.map((other) => [id, other] as const)));
  return createNameIndex<Item>(
    items,
    everything.filter(({ id }) => !id.includes(':')).map((item) => [item.name, item]),
    modded.map((item) => [item.name, item]),
    namedItems(items, shown ?? []),
    namedItems(items, renamed),
    namedItems(items, tableOf('nicknames')),
    modded.map((item) => [item.id.slice(item.id.indexOf(':') + 1), item]),
  );
}

/** Each index is built when it is first needed: autocomplete submits ids, and most text is in the reader's language. */
export function createItemNames(items: Items, translations: Translations = { all: [] }, isBedrock = false): ItemNames {
  const { all, shown, language = 'en' } = translations;
  const bundled = once(() => bundledLanguages.map((code) => bundledNames(items, code)));
  const namesIn = (languages: Translations['all']) => languages.flatMap((names) => namedItems(items, names));
  const own = once(() => indexOf(items, shown));
  const foreign = once(() => createNameIndex(namesIn(all), namesIn(bundled())));
  const usual = once(() => createNameIndex(namedItems(items, tableOf('usualMeanings'))));
  const everyday = once(() => createEverydayWords(items, [...all, ...bundled()], find));

  const findAll = cached(lookUp);
  const cachedMeaning = cached(workOutMeaning);
  const meaningOf = (text: string): Meaning | undefined => cachedMeaning(text) || undefined;

  function byName(name: string): readonly Item[] {
    for (const spelling of spellingsOf(name)) {
      const found = own().findAll(spelling);
      if (found.length > 0) return found;
    }
    return foreign().findAll(name);
  }

  function lookUp(text: string): readonly Item[] {
    const name = withoutPrefix(text);
    const byId = items.get(name);
    const found = byId ? [byId] : byName(name);
    // Names are compared without their punctuation, but a plus marks the long form of a potion.
    const isLong = name.includes('+') && hasForms(found[0]?.id);
    return found.length > 0 && !isLong ? found : findPotion(name, items, byName);
  }

  function find(text: string): Item | undefined {
    const found = findAll(text);
    return found.length === 1 ? found[0] : undefined;
  }

  function workOutMeaning(text: string): Meaning | false {
    const [item, another] = findAll(text);
    if (item) return !another && { parts: [{ item, count: 1 }] };
    const enchanted =
      text.length <= MAX_ENTRY_LENGTH && enchantedMeaning({ items, isBedrock, language, nameOf }, text, meaningOf);
    return enchanted || (everyday().meaningOf(text) ?? false);
  }

  /** An effect alone, such as "speed 2", usually means its potion, and a wood alone its log. */
  function likeliest(name: string): Item[] {
    const meant = meaningOf(name)?.parts.map(({ item }) => item) ?? findAll(name);
    const guess = meant.length === 0 && (usual().find(name) ?? find(`${name} potion`) ?? find(`${name} log`));
    return guess ? [guess] : [...meant];
  }

  function closest(name: string): Item | undefined {
    const typed = nameWords(name);
    const isAskedFor = ({ id }: Item): boolean => {
      const [, suffix, prefix] = SELDOM_MEANT.exec(id) ?? [];
      const kind = (suffix ?? prefix)?.split('_');
      return !kind || kind.some((word) => typed.some((part) => part.startsWith(word.slice(0, 3))));
    };
    const item = [own, foreign].flatMap((index) => index().closeTo(name, CLOSE_MATCHES)).find(isAskedFor);
    // "plnks" is as close to every kind of planks, so it means the general word.
    const fitsWhole = item && nameWords(item.name).length <= typed.length;
    return fitsWhole ? item : (everyday().nearest(name) ?? item);
  }

  function nearest(text: string): Item | undefined {
    const name = withoutPrefix(text);
    // The last words of a phrase name the thing: "a few torches".
    const words = name.split(' ').slice(-4);
    const endings = words.map((_, at) => words.slice(at).join(' '));
    return (
      likeliest(name)[0] ?? closest(name) ?? endings.map((ending) => meaningOf(ending)?.parts[0]?.item).find(Boolean)
    );
  }

  function offeredFirst(): Iterable<Item> {
    const common = commonItems.flatMap((id) => items.get(id) ?? []);
    return common.length > 0 ? common : items.values();
  }

  function suggest(text: string, limit: number): Item[] {
    const name = withoutPrefix(text);
    if (!name) return [...offeredFirst()].slice(0, limit);
    const close = own().closeTo(name, 1).length > 0 ? [] : foreign().closeTo(name, limit);
    return [...new Set([...likeliest(name), ...close, ...own().suggest(name, limit)])].slice(0, limit);
  }

  const nameOf = (id: string): string =>
    isEnchanted(id) ? pieceName(language, id, nameOf) : (shown?.get(id) ?? items.get(id)?.name ?? id);

  return { source: { items, translations, isBedrock }, nameOf, find, findAll, meaningOf, nearest, suggest };
}
