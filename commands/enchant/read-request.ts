import type { Context } from '../../src/bot/context.js';
import { sortBy } from '../../src/lib/collections.js';
import type { Pieces } from '../../src/minecraft/enchant/candidates.js';
import { isEnchantable, usualSet } from '../../src/minecraft/enchant/enchantments.js';
import { BOOK, type Enchantments, idOf, type Piece, pieceOf } from '../../src/minecraft/enchant/piece.js';
import { readEnchantments } from '../../src/minecraft/enchant/read.js';
import type { Game } from '../../src/minecraft/game.js';
import { skipMessage } from '../../src/minecraft/input/list-messages.js';
import { readTypedList, typedRows } from '../../src/minecraft/input/typed-list.js';
import { withoutStorage } from '../../src/minecraft/storage/word.js';
import { plainText } from '../../src/text/plain-text.js';
import { refusal, UserError } from '../../src/text/user-error.js';

const MAX_FAULTS = 10;

/** The gear and books that are nearest to a name. */
export const gearLike = ({ names }: Game, text: string): string[] =>
  names
    .suggest(text.trim() || 'netherite', 100)
    .map(({ id }) => id)
    .filter(isEnchantable);

/** "diamond" of a diamond pickaxe. Such a word goes before a name that lacks it. */
const materialOf = (item: string): string => item.replace(/_.*/, '');

const pieceNamed = ({ names }: Game, text: string): Piece => pieceOf(names.meaningOf(text)?.parts[0]?.item.id ?? '');

/** "Pickaxe", but not "bow". */
export const lacksMaterial = (game: Game, gear: string): boolean =>
  !game.names.meaningOf(gear) && isEnchantable(pieceNamed(game, `diamond ${gear}`).item);

/** The order is the same for every material, so a "pickaxe" is the best one in `have`, or else a diamond one. */
function materialFor(game: Game, gear: string, have: string): string {
  const held = [...typedRows(have, game.names)]
    .map(({ name }) => pieceNamed(game, name))
    .filter(({ item }) => item && item === pieceNamed(game, `${materialOf(item)} ${gear}`).item);
  const [best] = sortBy(held, ({ item, enchantments }) => [
    materialOf(item) !== 'diamond',
    -Object.keys(enchantments).length,
  ]);
  return best ? materialOf(best.item) : 'diamond';
}

function readItem(game: Game, typed: string, have: string): Piece {
  const text = plainText(typed);
  const meaning = game.names.meaningOf(text) ?? game.names.meaningOf(`${materialFor(game, text, have)} ${text}`);
  if (meaning?.fault) throw new UserError([meaning.fault]);
  const [only, another] = meaning?.parts.map(({ item }) => pieceOf(item.id === 'book' ? BOOK : item.id)) ?? [];
  // An "enchanted bow" is what is wanted. It says nothing of what the bow has now.
  if (only && !another && isEnchantable(only.item))
    return meaning?.isUnspecified ? { ...only, enchantments: {} } : only;
  if (meaning) throw refusal(another ? 'enchant.error.kit' : 'enchant.error.item', { text });
  const [near] = gearLike(game, text);
  throw near
    ? refusal('enchant.error.nearItem', { text, near: game.names.nameOf(near) })
    : refusal('enchant.error.unknownItem', { text, version: game.book.version });
}

/** In `have`, every "pickaxe" is of the material that is to be enchanted. */
function withMaterial(game: Game, have: string, item: string): string {
  const named = (name: string): string => `${materialOf(item)} ${name}`;
  let [read, rest] = ['', have];
  for (const { text, name } of typedRows(have, game.names)) {
    const typed = rest.includes(text) ? text : name;
    const at = rest.indexOf(typed);
    if (at < 0) continue;
    const isBare = !game.names.meaningOf(name) && pieceNamed(game, named(name)).item === item;
    read += rest.slice(0, at) + (isBare ? typed.replace(name, named) : typed);
    rest = rest.slice(at + typed.length);
  }
  return read + rest;
}

/** What `have` names. A row that is not understood could change the whole order, so it is refused. */
export function readTyped({ names }: Game, have: string): { typed: Pieces[]; remarks: string[] } {
  const { rows, skipped, notes } = readTypedList(withoutStorage(have).rest, names, true);
  const [first, ...others] = skipped.slice(0, MAX_FAULTS).map((row) => skipMessage(row, names));
  if (first) throw new UserError([first, ...others]);
  const guessed = notes.flatMap((note) => (note.kind === 'general' ? note.words : []));
  const vague = guessed.find(({ word }) => names.meaningOf(word)?.isUnspecified);
  if (vague) throw refusal('enchant.error.unsaid', { text: vague.word });
  const remarks = notes.flatMap((note) => (note.kind === 'remarks' ? note.remarks : []));
  return { typed: rows.map(({ item, count }) => ({ ...pieceOf(item), count })), remarks };
}

/** Enchantments in `item` are the wanted ones, unless the piece has been on the anvil or others are asked for. */
export function readRequest(
  { t }: Context,
  game: Game,
  typed: Record<'item' | 'enchantments' | 'have', string>,
): { item: string; wanted: Enchantments; have: string } {
  const { names } = game;
  const piece = readItem(game, typed.item, typed.have);
  const { item } = piece;
  const named = withMaterial(game, typed.have, item);
  const isPlain = idOf(piece) === item;
  const asked = typed.enchantments.trim();
  if (!isPlain && piece.uses === 0 && !asked) return { item, wanted: piece.enchantments, have: named };

  const have = isPlain ? named : `${idOf(piece)}, ${named}`;
  const held = readTyped(game, have).typed.filter((one) => one.item === item && item !== BOOK);
  const [gear] = isPlain ? sortBy(held, ({ enchantments }) => [-Object.keys(enchantments).length]) : held;
  const setting = { ...names.source, language: t.language, nameOf: names.nameOf };
  const wanted = asked ? readEnchantments(setting, item, asked) : usualSet(setting, item, gear?.enchantments);
  if (Object.keys(wanted).length === 0) throw refusal('enchant.error.none', { item: names.nameOf(item) });
  return { item, wanted, have };
}
