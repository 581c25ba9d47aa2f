import { isUtf8 } from 'node:buffer';
import { brewedItem } from '../books/potions.js';
import { cleanName, idSchema, isModded } from './ids.js';
import { fieldsSchema, readJson } from './json.js';
import { ENGLISH, type Names, type Pack } from './pack.js';

export interface LanguageFile {
  readonly names: Names;
  /** Those named as items. One named as a block may have no item, like a wall torch. */
  readonly items: readonly string[];
}

/** `.new` is the name of a smithing template or a banner pattern since 1.21.2. */
const ITEM_KEY = /^(item|block)\.([^.]+)\.([^.]+)(\.new)?$/;
const POTION_KEY = /^item\.minecraft\.([a-z_]+)\.effect\.([a-z_]+)$/;

/** The language of a file in a pack, if it is a language file. */
export const languageOfPath = (path: string): string | undefined =>
  /^assets\/[^/]+\/lang\/([a-z]{2,4}(?:_[a-z]{2,4})?)\.json$/i.exec(path)?.[1]?.toLowerCase();

export const isLanguageCode = (text: string): boolean => /^[a-z]{2,4}(?:_[a-z]{2,4})?$/.test(text);

/** The item names in one of the game's language files, or nothing if it is broken. */
export function readLanguage(bytes: Uint8Array): LanguageFile | undefined {
  // Nothing in the file could tell us its code page, and the game reads none.
  const isUnicode = isUtf8(bytes) || bytes.includes(0);
  const file = isUnicode ? fieldsSchema.safeParse(readJson(bytes)).data : undefined;
  if (!file) return undefined;

  const found = Object.entries(file).flatMap(([key, text]) => {
    const [, kind, namespace, path, isNew] = ITEM_KEY.exec(key) ?? [];
    const [, container = '', potion] = POTION_KEY.exec(key) ?? [];
    const id = kind ? idSchema.safeParse(`${namespace}:${path}`).data : brewedItem(container, potion);
    const name = id && typeof text === 'string' && cleanName(text);
    return id && name ? [{ id, name, isItem: kind === 'item', rank: isNew ? 2 : Number(kind === 'item') }] : [];
  });
  const names = new Map(found.sort((a, b) => a.rank - b.rank).map(({ id, name }) => [id, name]));
  return { names: [...names], items: found.filter(({ isItem }) => isItem).map(({ id }) => id) };
}

/**
 * Whether a pack's broken file is a language that nobody asked for. English is always needed. If no language is named,
 * a pack of nothing but assets was given for all of its own.
 */
function isExcused({ layers, mods }: Pack, path: string, asked: readonly string[]): boolean {
  if (asked.length + layers.length + mods.length === 0) return false;
  return ![ENGLISH, ...asked].includes(languageOfPath(path) ?? ENGLISH);
}

interface SortedLanguages {
  /** With only the names that are their own to keep, and the broken files that matter. */
  readonly packs: Pack[];
  /** The names of the game's own items, by language. They hold in every version. */
  readonly shared: ReadonlyMap<string, Names>;
  readonly leftOut: string[];
  readonly excused: string[];
}

/**
 * Mods come in dozens of languages, and each costs memory in every search. So one is kept only if it is `asked` for, is
 * `installed`, or is brought by something other than a mod.
 */
export function sortLanguages(
  packs: readonly Pack[],
  asked: readonly string[],
  installed: readonly string[],
): SortedLanguages {
  const isMod = (pack: Pack): boolean => pack.mods.length > 0;
  const codesOf = (some: readonly Pack[]): string[] =>
    some.flatMap(({ languages }) => languages.map(({ code }) => code));
  const kept = new Set([ENGLISH, ...asked, ...installed, ...codesOf(packs.filter((pack) => !isMod(pack)))]);
  const shared = new Map<string, Names>();

  function ownLanguages(pack: Pack): Pack['languages'] {
    return pack.languages.flatMap(({ code, names }) => {
      if (!kept.has(code)) return [];
      if (code === ENGLISH || isMod(pack)) return [{ code, names }];
      const ofGame = names.filter(([id]) => !isModded(id));
      if (ofGame.length > 0) shared.set(code, [...(shared.get(code) ?? []), ...ofGame]);
      return ofGame.length < names.length ? [{ code, names: names.filter(([id]) => isModded(id)) }] : [];
    });
  }

  return {
    packs: packs.map((pack) => ({
      ...pack,
      languages: ownLanguages(pack),
      broken: pack.broken.filter((path) => !isExcused(pack, path, asked)),
    })),
    excused: packs.flatMap((pack) =>
      pack.broken.filter((path) => isExcused(pack, path, asked)).map((path) => `${path} in ${pack.source}`),
    ),
    shared,
    leftOut: [...new Set(codesOf(packs))].filter((code) => !kept.has(code)).sort(),
  };
}
