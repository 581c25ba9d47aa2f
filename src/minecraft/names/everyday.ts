import { families, pyramidBlocks, pyramidSizes, sameThings, sets } from '../../../data/minecraft/names/groups.js';
import { tableOf, wordsFor } from '../../../data/words/lists/index.js';
import { getOrCompute } from '../../lib/collections.js';
import { createNameIndex, type Named } from '../../text/name-index.js';
import { nameWords } from '../../text/name-words.js';
import type { ItemNames, Meaning } from '../item-names.js';
import type { Item } from '../recipe.js';
import { besideWord, everywhere, pattern, word } from '../words.js';
import { mixedName } from './mixed.js';
import { trimmedArmour } from './trims.js';

type Items = ReadonlyMap<string, Item>;
type Names = ReadonlyMap<string, string>;
type IdAndName = readonly [id: string, name: string];

/** The names whose items are in the book. */
export const namedItems = (items: Items, pairs: Iterable<IdAndName>): Named<Item>[] =>
  [...pairs].flatMap(([id, name]) => {
    const item = items.get(id);
    return item ? [[name, item] as const] : [];
  });

const DOUBLE = pattern`^(?:${wordsFor('double').join('|')}) ?| ${word('double')}$`;
const SET = everywhere`${word('set', 'full')}(?: ${word('of')})?`;
const TOOLS = pattern`${word('tools')}`;
const ARMOUR = pattern`${word('armour')}`;
const BEACON = pattern`${word('beacon')}`;
const PYRAMID_LEVEL = pattern`${word('level', 'stage')} ([1-4])\b|\b([1-4]) ${word('level', 'stage')}`;
const WHOLE_PYRAMID = pattern`${word('full', 'set', 'max', 'withPyramid')}`;
const NOT_METAL = everywhere`${BEACON.source}|${PYRAMID_LEVEL.source}|${WHOLE_PYRAMID.source}|${word('aroundBeacon', 'of')}`;
/** After these, the name is read again without them. */
const FILLERS = [
  pattern`^${word('beforeName')} `,
  pattern`(?: ${word('headingFiller')})? ${word('afterName')}$`,
  pattern` ${word('block')}$`,
];
const ALTERNATIVES = pattern`^([^\d/]+?)(?: ${word('or')} | ?/ ?)(?:\d+ )?(\D+)$`;
const MAX_LENGTH = 80;

const one = (item: Item): Meaning['parts'][number] => ({ item, count: 1 });

/** The item in every wood, or in every colour, if it is the oak or the white one. */
function kindsOf(items: Items, id: string): string[] | undefined {
  const family = families.find(({ plain }) => plain.test(id));
  if (!family) return undefined;
  const suffix = family.samples[0].replace(family.plain, '');
  const kinds = [...items.keys()].filter((other) => other.endsWith(suffix) && !other.includes(':'));
  const members = kinds
    .map((sample) => id.replace(family.plain, sample.slice(0, -suffix.length)))
    .flatMap((member) => [member, ...sameThings.map(([usual, other]) => member.replace(usual, other))]);
  return [...new Set([id, ...members])].filter((member) => items.has(member));
}

/** Each oak or white item's name without that word: "planks", "stripped log", "wol". */
function familyWords(items: Items, nameOf: (id: string) => string | undefined): IdAndName[] {
  return families.flatMap(({ plain, samples, adjective }) => {
    const [first = [], second = []] = samples.map((id) => nameWords(nameOf(id) ?? ''));
    const kindWords = first.filter((word) => second.includes(word));
    return [...items.keys()]
      .filter((id) => plain.test(id))
      .flatMap((id) => {
        const words = nameWords(nameOf(id) ?? '');
        const rest = words.filter((word) => !kindWords.includes(word)).join(' ');
        if (!words.some((word) => kindWords.includes(word))) return [];
        return ['', ...wordsFor(adjective)].map((before) => [id, `${before} ${rest}`] as const);
      });
  });
}

/** Reads the words that players use in place of an item's name. `find` looks up a real name. */
export function createEverydayWords(items: Items, languages: readonly Names[], find: ItemNames['find']) {
  const familiesIn = (nameOf: (id: string) => string | undefined) => namedItems(items, familyWords(items, nameOf));
  const general = createNameIndex(
    namedItems(items, tableOf('generalWords')),
    familiesIn((id) => items.get(id)?.name),
    familiesIn((id) => id),
    languages.flatMap((language) => familiesIn((id) => language.get(id))),
  );
  const kinds = new Map<string, string[] | undefined>();

  function generalWord(name: string): Meaning | undefined {
    const item = general.find(name);
    const anyOf = item && getOrCompute(kinds, item.id, () => kindsOf(items, item.id));
    return item && { parts: [one(item)], isGeneral: true, anyOf };
  }

  function mixedWords(name: string): Meaning | undefined {
    const item = mixedName(name, find);
    return item && { parts: [one(item)], isGeneral: true };
  }

  function doubleChest(name: string): Meaning | undefined {
    const item = DOUBLE.test(name) ? find(name.replace(DOUBLE, '')) : undefined;
    return item && /(?<!ender_)chest$/.test(item.id) ? { parts: [{ item, count: 2 }] } : undefined;
  }

  /** "Full diamond" is armour too. A material is known, in any language, by its boots or its sword. */
  function gearSet(name: string): Meaning | undefined {
    const material = name.replace(TOOLS, '').replace(ARMOUR, '').replace(SET, '').trim();
    if (material === name) return undefined;
    const tier = besideWord(material, 'gear')
      .map(find)
      .find(Boolean)
      ?.id.replace(/(?:boots|sword)$/, '');
    const pieces = sets[TOOLS.test(name) ? 'tools' : 'armour'];
    const parts = pieces.flatMap((piece) => items.get(`${tier}${piece}`) ?? []).map(one);
    return parts.length === pieces.length ? { parts } : undefined;
  }

  /** "Full beacon", "level 2 gold beacon": a beacon and its pyramid, of iron unless another block is named. */
  function beaconOnPyramid(name: string): Meaning | undefined {
    const [, after, before] = PYRAMID_LEVEL.exec(name) ?? [];
    if (!BEACON.test(name) || !(after || before || WHOLE_PYRAMID.test(name))) return undefined;
    const metal = name.replace(NOT_METAL, '').trim() || 'iron';
    const block = [metal, ...besideWord(metal, 'block')]
      .map(find)
      .find((item) => pyramidBlocks.includes(item?.id ?? ''));
    const [beacon, count] = [items.get('beacon'), pyramidSizes.at(Number(after ?? before ?? 0) - 1)];
    return beacon && block && count ? { parts: [one(beacon), { item: block, count }] } : undefined;
  }

  function taken(name: string): Meaning | undefined {
    const item = find(name);
    const meaning = item ? { parts: [one(item)] } : oneThing(name);
    return meaning && { ...meaning, isGeneral: meaning.parts.length === 1 };
  }

  function oneThing(text: string): Meaning | undefined {
    const name = nameWords(text).join(' ');
    const meaning =
      generalWord(name) ??
      doubleChest(name) ??
      trimmedArmour(name, items, taken) ??
      gearSet(name) ??
      beaconOnPyramid(name) ??
      mixedWords(name);
    const filler = FILLERS.find((words) => words.test(name));
    return meaning ?? (filler && taken(name.replace(filler, '')));
  }

  /** The first of two, which may lean on the second for its last words: "oak or spruce planks". */
  function firstAlternative(text: string): Meaning | undefined {
    const [, first, second = ''] = ALTERNATIVES.exec(text) ?? [];
    const words = second.split(' ').slice(1).slice(-2);
    const names = first ? [...words.map((_, at) => [first, ...words.slice(at)].join(' ')), first] : [];
    return names.map(taken).find(Boolean);
  }

  function meaningOf(text: string): Meaning | undefined {
    // An id is exact: `minecraft:wool` is from an old version, and no general word.
    if (text.length > MAX_LENGTH || /\w:\w/.test(text)) return undefined;
    return oneThing(text) ?? firstAlternative(text);
  }

  /** The plain item of the general word that the text is a slip for. */
  const nearest = (text: string): Item | undefined => general.closeTo(text, 1)[0];

  return { meaningOf, nearest };
}
