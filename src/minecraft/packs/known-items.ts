import { once } from '../../lib/collections.js';
import { javaItems } from '../books/java.js';
import { ownItems } from '../books/own-steps.js';
import { newestVersion, originalVersions } from '../books/versions.js';
import type { Item } from '../recipe.js';
import { isModded, nameFromId } from './ids.js';
import { ENGLISH, type Pack } from './pack.js';
import type { Stacked } from './stack.js';

/** Which items exist, as far as the packs tell. */
export interface KnownItems {
  /** Those that exist whether or not a recipe names them. */
  readonly listed: ReadonlySet<string>;
  exists(item: string): boolean;
  /** A mod's item may belong to a mod that was not given. The game's own items are all known, if the game is. */
  mayExist(item: string): boolean;
  describe(id: string): Item;
}

/** Not the items of later books: a stored pack may bring its own poplar, and must keep it. */
const originalItems = once(() => new Map(originalVersions.toReversed().flatMap((version) => [...javaItems(version)])));

export function knownItemsOf(packs: readonly Pack[], stacked: Stacked, base: string | undefined): KnownItems {
  const entries = stacked.entries.map(({ entry }) => entry);
  const bundled = originalItems();
  const ofGame = javaItems(base ?? newestVersion);
  const englishOf = (pack: Pack): [string, string][] =>
    pack.languages.flatMap(({ code, names }) => (code === ENGLISH ? names : []));
  const english = new Map(packs.flatMap(englishOf));
  const game = packs.find(({ isGame }) => isGame);
  // A bundled version lists its items in full. A server jar has no models, and so cannot say which blocks are items.
  const gameNames = new Set(game ? englishOf(game).map(([id]) => id) : []);
  const listed = new Set([
    ...packs.flatMap((pack) => pack.items.filter((id) => pack === game || isModded(id) || !game || !bundled.has(id))),
    ...[...gameNames].filter((id) => bundled.has(id)),
  ]);
  listed.delete('air');
  const knowsGame = game !== undefined && game.items.length > 0;
  const own = new Map(ownItems((id) => (knowsGame ? listed : bundled).has(id)).map((item) => [item.id, item]));

  const customs = new Map(entries.flatMap(({ custom }) => (custom ? [[custom.id, custom]] : [])));
  // A result that another version has is a recipe for that version. One that none has is the pack's to bring.
  const results = entries.flatMap(({ recipe, when }) => (recipe && !when ? [recipe.result] : []));
  const made = new Set(results.filter((id) => !knowsGame || !bundled.has(id)));
  const exists = (id: string): boolean =>
    listed.has(id) || own.has(id) || made.has(id) || gameNames.has(id) || (!knowsGame && bundled.has(id));

  function describe(id: string): Item {
    const custom = customs.get(id);
    if (custom)
      return { id, name: custom.name, stackSize: custom.stackSize ?? bundled.get(custom.like)?.stackSize ?? 64 };
    const item = ofGame.get(id) ?? bundled.get(id) ?? own.get(id);
    if (item && (bundled.has(id) || own.has(id))) return item;
    const stackSize = item?.stackSize ?? (id.endsWith('_potion') ? 1 : 64);
    return { id, name: english.get(id) ?? item?.name ?? nameFromId(id), stackSize };
  }

  return { listed, exists, mayExist: (id) => !knowsGame || isModded(id) || exists(id), describe };
}
