import { renamedIds } from '../../../data/minecraft/input/other-names.js';
import { groupBy } from '../../lib/collections.js';
import type { Item } from '../recipe.js';

type Names = ReadonlyMap<string, string>;

/** The game has one name for a potion of any length or strength, and for a rocket of any flight. */
const VARIANT = /^(?:long|strong)_|_flight_\d$/;

/** A language's names for the items of one book, which may be older or newer than the language file. */
export function namesFor(items: ReadonlyMap<string, Item>, language: Pick<Names, 'get'>): Map<string, string> {
  function nameOf({ id, name }: Item): string | undefined {
    const aliases = renamedIds.find((ids) => ids.includes(id)) ?? [];
    const own = [id, ...aliases].map((alias) => language.get(alias)).find(Boolean);
    if (own || !VARIANT.test(id)) return own;
    const plain = items.get(id.replace(VARIANT, ''));
    const translated = plain && name.startsWith(plain.name) && language.get(plain.id);
    return translated ? translated + name.slice(plain.name.length) : undefined;
  }
  const named = Array.from(items.values(), (item) => [item.id, nameOf(item) ?? ''] as const);
  return new Map(named.filter(([, name]) => name));
}

/** Where a language gives several items one name, as it does all music discs, the English name is added. */
export function toldApart(items: ReadonlyMap<string, Item>, names: Names): Map<string, string> {
  const uses = groupBy(names.values(), (name) => name);
  const isShared = (name: string): boolean => (uses.get(name)?.length ?? 0) > 1;
  return new Map([...names].map(([id, name]) => [id, isShared(name) ? `${name} (${items.get(id)?.name})` : name]));
}
