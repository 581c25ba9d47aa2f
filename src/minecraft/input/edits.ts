import { withoutMarkup } from '../../text/markup.js';
import { createNameIndex } from '../../text/name-index.js';
import { readEach } from '../../text/read-all.js';
import { refusal, UserError } from '../../text/user-error.js';
import { readAmount } from '../amount.js';
import type { Game } from '../game.js';
import { inDigits } from '../number-words.js';
import type { Item } from '../recipe.js';
import { besideWord, everywhere, pattern, tableOf, word } from '../words.js';
import { entriesOf, restored } from './entries.js';
import { skipMessage } from './material-list.js';
import { meaningOf } from './meanings.js';
import { typedRows } from './typed-list.js';
import { isOnlyAmount } from './typed-row.js';

/** What a name in an edit stands for: one item, or for a word like "planks" whichever of these the build has. */
export interface Named {
  readonly text: string;
  readonly anyOf: readonly string[];
}

interface Swap {
  readonly from: Named;
  readonly to: Named;
}

/**
 * One change to a build's rows. An `add` may be negative. "Oak wood" and "oak planks" name an item as well as a wood, so
 * `asItems` is what is meant where the build has that row.
 */
export type ListEdit =
  | { readonly kind: 'set' | 'add'; readonly what: Named; readonly count: number }
  | { readonly kind: 'new'; readonly what: Named }
  | ({ readonly kind: 'swap' } & Swap)
  | { readonly kind: 'wood'; readonly from: string; readonly to: string; readonly asItems: Swap | undefined };

const ARROW = / ?(?:-+>|=+>|>) ?/;
/** `withoutMarkup` would drop these as emoji. One that starts a line is a bullet. */
const ARROW_SIGNS = /(?<=\S {0,3})[→➜⇒➡➔⟶]\ufe0f?/g;
/** A sign that touches the amount: `+5 hoppers`, `hoppers -5`. A dash with a space after it is a bullet or a colon. */
const SIGN = /^(?:(\+) ?|(-)(?=\d))|(?<=\p{L}:? \(?)([+-])(?=\d)/u;
/** The same in words: `add 5 hoppers`, `5 more hoppers`, `remove 5 hoppers`. */
const PLUS = pattern`^${word('add')} |(?<=\d.*)(?<! ${word('or')}) ${word('more')}`;
const MINUS = pattern`^${word('remove')} (?:${word('the')} )?|(?<=\d.*)(?<! ${word('or')}) ${word('fewer')}`;
const [VERB, THE] = [pattern`^${word('swap')} `, pattern`^${word('the')} `];
/** "Minecart with Hopper" is no swap, so some of these words need a verb before them. */
const BETWEEN_SIDES = everywhere` (?:(${word('insteadOf')})|${word('becomes')}|(?<=^${word('swap')} .*)${word('swappedFor')}) `;
const WOOD = pattern`^${word('wood')} | ${word('wood')}$`;
const WOODS = createNameIndex(tableOf('woods').map(([wood, name]) => [name, wood]));

/** Whether an entry adds to a row or takes from it, and the entry without what says so. */
function signOf(entry: string): { sign: string | undefined; rest: string } {
  const sign = SIGN.exec(entry)?.slice(1).find(Boolean);
  if (sign) return { sign, rest: entry.replace(SIGN, '') };
  if (MINUS.test(entry)) return { sign: '-', rest: entry.replace(MINUS, '') };
  return { sign: PLUS.test(entry) ? '+' : undefined, rest: entry.replace(PLUS, '') };
}

/** Every item that a name stands for: a set of armour is four. */
function partsOf({ names }: Game, name: string, row: string): { item: Item; count: number; what: Named }[] {
  const meaning = meaningOf(name, names);
  if (!meaning?.parts.length) throw new UserError([skipMessage({ text: row, near: names.nearest(name)?.id }, names)]);
  return meaning.parts.map((part) => ({ ...part, what: { text: name, anyOf: meaning.anyOf ?? [part.item.id] } }));
}

/** `spruce`, `dark oak` or `spruce wood`, in any language that has a name for its planks. */
function woodNamed({ book, names }: Game, text: string): string | undefined {
  const planks = besideWord(text.replace(WOOD, ''), 'planks').map(names.find).find(Boolean);
  return planks ? book.woodOf(planks.id) : book.woods.find((wood) => wood === WOODS.find(text));
}

function itemNamed({ names }: Game, text: string): Named | undefined {
  const item = names.find(text);
  return item && { text, anyOf: [item.id] };
}

function readSwap(game: Game, entry: string, [left = '', right = '', third]: readonly string[]): ListEdit[] {
  const hasAmount = (side: string): boolean => /^\d|\d$/.test(side) && !game.names.meaningOf(side);
  if (!left || !right || third !== undefined || hasAmount(left)) throw refusal('edit.error.swap', { row: entry });
  // "Set hoppers to 20"
  if (isOnlyAmount(inDigits(right), game.names)) return readAmounts(game, `${left}: ${right}`);
  if (hasAmount(right)) throw refusal('edit.error.swap', { row: entry });
  const [fromWood, toWood] = [woodNamed(game, left), woodNamed(game, right)];
  if (fromWood && toWood) {
    const [from, to] = [itemNamed(game, left), itemNamed(game, right)];
    return [{ kind: 'wood', from: fromWood, to: toWood, asItems: from && to && { from, to } }];
  }
  const [[from, alsoFrom], [to, alsoTo]] = [partsOf(game, left, left), partsOf(game, right, right)];
  if (!from || !to || alsoFrom || alsoTo || from.count !== to.count) throw refusal('edit.error.swap', { row: entry });
  return [{ kind: 'swap', from: from.what, to: to.what }];
}

function readAmounts(game: Game, entry: string): ListEdit[] {
  const { sign, rest } = signOf(entry);
  const rows = [...typedRows(rest, game.names).rows];
  if (rows.length === 0 || (sign && rows.length > 1)) throw refusal('edit.error.unclear', { row: entry });
  return rows.flatMap(({ text, name, amount, doubt, least }) => {
    const parts = partsOf(game, name, text);
    if (doubt || least) throw new UserError([skipMessage({ text, cause: doubt ?? 'amount' }, game.names)]);
    return parts.map(({ item, count: each, what }): ListEdit => {
      if (amount === undefined && sign === '-') return { kind: 'set', what, count: 0 };
      if (amount === undefined && !sign) return each === 1 ? { kind: 'new', what } : { kind: 'add', what, count: each };
      const count = each * readAmount(String(amount ?? 1), item.stackSize, 0);
      return { kind: sign ? 'add' : 'set', what, count: sign === '-' ? -count : count };
    });
  });
}

const bareSide = (side: string): string => side.replace(VERB, '').replace(THE, '');

/** The two sides of a swap in words, if it is one: `oak to spruce`, `use spruce instead of oak`. */
function sidesOf(game: Game, entry: string): string[] | undefined {
  const cuts = [...entry.matchAll(BETWEEN_SIDES)].map(({ 0: between, 1: isReversed, index }) => {
    const sides = [entry.slice(0, index), entry.slice(index + between.length)].map(bareSide);
    return isReversed ? sides.reverse() : sides;
  });
  const isNamed = (side = ''): boolean => Boolean(meaningOf(side, game.names) ?? woodNamed(game, side));
  const likely = cuts.find((sides) => sides.every(isNamed)) ?? cuts.find(([left]) => isNamed(left));
  return likely ?? (VERB.test(entry) || !/\d/.test(entry) ? cuts[0] : undefined);
}

/** Reads `20 hoppers`, `0 pistons`, `+5 chests`, `glass -> ice` and `swap oak for spruce`. Names all bad lines. */
export function readEdits(game: Game, text: string): ListEdit[] {
  const entries = entriesOf(withoutMarkup(text.replace(ARROW_SIGNS, '->'))).map(restored);
  return readEach(entries, (entry) => {
    const sides = ARROW.test(entry) ? entry.split(ARROW).map(bareSide) : sidesOf(game, entry);
    return sides ? readSwap(game, entry, sides) : readAmounts(game, entry);
  }).flat();
}
