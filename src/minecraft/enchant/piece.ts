/*
 * An enchanted piece has an item id of its own, such as `diamond_pickaxe[efficiency=5,uses=2]`. So lists, stock, saved
 * plans and projects carry it as they carry any item, and no recipe takes it for a plain one.
 */

export const BOOK = 'enchanted_book';

/** Levels by enchantment, such as `{ mending: 1 }`. */
export type Enchantments = Readonly<Record<string, number>>;

/** Gear or a book. */
export interface Piece {
  readonly item: string;
  readonly enchantments: Enchantments;
  /** How often it has been on the anvil. */
  readonly uses: number;
}

/** Pieces that are alike have the same id, and a plain one has its item's. */
export function idOf(piece: {
  item: string;
  enchantments?: Enchantments | undefined;
  uses?: number | undefined;
}): string {
  const { item, enchantments = {}, uses } = piece;
  const parts = Object.entries(enchantments).map(([id, level]) => `${id}=${level}`);
  const inside = [...parts.sort(), ...(uses ? [`uses=${uses}`] : [])].join();
  return inside ? `${item}[${inside}]` : item;
}

export function pieceOf(id: string): Piece {
  const [item = id, inside = ''] = id.split('[');
  const pairs = [...inside.matchAll(/([^,=]+)=(\d+)/g)].map(([, name = '', value]) => [name, Number(value)] as const);
  const { uses = 0, ...enchantments } = Object.fromEntries(pairs);
  return { item, enchantments, uses };
}

/** The item that an id is, whatever is on it. */
export const plainItem = (id: string): string => (isEnchanted(id) ? id.slice(0, id.indexOf('[')) : id);

/** The id of a piece with the same enchantments that has never been on the anvil. */
export const withoutUses = (id: string): string => idOf({ ...pieceOf(id), uses: 0 });

/** Whether the id is that of a new book with one enchantment. On a shopping list, it is bought or found. */
export const isBookToGet = (id: string): boolean => id.startsWith(`${BOOK}[`) && !id.includes(',');

/** Whether the id is that of a piece with enchantments or anvil uses. */
export const isEnchanted = (id: string): boolean => id.endsWith(']');
