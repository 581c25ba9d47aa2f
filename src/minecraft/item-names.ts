import type { Message } from '../text/message.js';
import type { Item } from './recipe.js';

/** The game's item names in other languages, each a map from id to name. */
export interface Translations {
  /** All of these are understood, as are the bundled languages. */
  readonly all: readonly ReadonlyMap<string, string>[];
  /** The one to show in place of English. It is understood too. */
  readonly shown?: ReadonlyMap<string, string> | undefined;
  /** The language in which enchantments are named, such as `ru`. */
  readonly language?: string | undefined;
}

/** What a name in a list stands for. */
export interface Meaning {
  /** What one of it comes to. Nearly always that is one of one item, but a double chest is two, and armour is four items. */
  readonly parts: readonly { readonly item: Item; readonly count: number }[];
  /** The name left the choice open ("iron", "planks"), so the reply must say what was taken. */
  readonly isGeneral?: boolean;
  /** For a word that names no wood or colour: the item in each of them, the plain one first. */
  readonly anyOf?: readonly string[] | undefined;
  /** The name is that of enchanted books or gear. */
  readonly isEnchanted?: boolean;
  /** The name says "enchanted" and no more. The usual set is what one wants, but only a guess at what one has. */
  readonly isUnspecified?: boolean;
  /** Why the game has no such enchanted piece. There are then no parts. */
  readonly fault?: Message;
}

/** The items of one book, by the names that players give them. */
export interface ItemNames {
  /** What the names were made from. It is plain data, so a worker thread can make them again. */
  readonly source: {
    readonly items: ReadonlyMap<string, Item>;
    readonly translations: Translations;
    readonly isBedrock: boolean;
  };
  /** The name to show. */
  nameOf(id: string): string;
  /** The item that this text names beyond doubt: a name, id, plural, old name or other spelling. Never a guess. */
  find(text: string): Item | undefined;
  /** The same, but all of them where several items share the name. */
  findAll(text: string): readonly Item[];
  /** As `find`, and everyday words too: "iron", "planks", "double chest", "full diamond armor", "mending book". */
  meaningOf(text: string): Meaning | undefined;
  /** For text that has no meaning, the item that is likely enough to ask about. */
  nearest(text: string): Item | undefined;
  /** Items that the text may mean, the likeliest first. For no text, some common items. */
  suggest(text: string, limit: number): Item[];
}
