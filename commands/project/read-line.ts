import { sortBy } from '../../src/lib/collections.js';
import { readAmount } from '../../src/minecraft/amount.js';
import type { RawRow } from '../../src/minecraft/input/raw-row.js';
import { withoutRestatedStacks } from '../../src/minecraft/input/restated.js';
import { typedRow } from '../../src/minecraft/input/typed-row.js';
import { inDigits } from '../../src/minecraft/number-words.js';
import { inStacks } from '../../src/minecraft/plan/shopping.js';
import { havingWords, linesNamed, linesOf, type ProjectLine } from '../../src/minecraft/project/lines.js';
import { everywhere, pattern, word } from '../../src/minecraft/words.js';
import { plainText } from '../../src/text/plain-text.js';
import { refusal } from '../../src/text/user-error.js';
import { digest } from '../../src/views/digest.js';
import type { ShownProject } from '../../src/views/project/parts.js';

/** Discord sends a suggestion's label, `Raw Iron (320)`, once the command has been edited or pasted. */
const COUNT_IN_LABEL = / \([\d.,\s]+\)$/;
const ALL = word('summary', 'max', 'theRest');
const ONLY_ALL = pattern`^${ALL}$`;
const ALL_OF_ITEM = pattern`^(${ALL}) (?:${word('of')} )?(?:${word('own')} )?([^\d,;\n]+)$`;
const AND_ALL = everywhere` (?:${word('and')}|[&+]) (?=${ALL} )`;
const BLOCKS = pattern`${word('block')}`;
/** What players call the block of an item. A furnace is made of cobblestone alone too, but is no block of it. */
const PACKED = /_block$|^(?:clay|glowstone|melon|bricks|nether_bricks)$/;
const MOST_LINES_OFFERED = 6;

export const meansAll = (text: string): boolean => ONLY_ALL.test(plainText(text));

/** The two parts of "all of the iron". */
export function allOfItem(text: string): { name: string; amount: string } | undefined {
  const [, amount, name] = ALL_OF_ITEM.exec(text.trim()) ?? [];
  return amount && name ? { name, amount } : undefined;
}

/** A list parts its rows at "and" only beside a number, which "all sand and all coal" lacks. */
export const partedBeforeAll = (text: string): string => text.replace(AND_ALL, ', ');

/** The item that a control names by its digest. */
export function itemNamed({ project }: ShownProject, name: string): string {
  const { remaining, state } = project;
  const item = [...remaining.nodes.keys(), ...state.needed.map((line) => line.item)].find(
    (one) => digest(one) === name,
  );
  if (!item) throw refusal('project.error.lineGone');
  return item;
}

/** The one line that a member means, by its name or by the digest that a suggestion sends. */
export function readLine(
  { game: { names }, project }: ShownProject,
  text: string,
  lines = linesOf(project),
): ProjectLine {
  const picked = lines.find(({ item }) => digest(item) === text);
  if (picked) return picked;
  const meant = linesNamed(lines, names, text.replace(COUNT_IN_LABEL, ''));
  const [line, another] = meant;
  if (line && !another) return line;
  if (lines.length === 0) throw refusal('project.error.nothingMissing');
  const isAlike = havingWords(names, text);
  const offered = sortBy(another ? meant : lines, (one) => [!isAlike(one)])
    .slice(0, MOST_LINES_OFFERED)
    .map(({ item }) => names.nameOf(item));
  throw refusal(another ? 'project.error.whichLine' : 'project.error.noLine', { text, lines: offered.join(', ') });
}

/** As in /craft, the item may hold the amount: "3 stacks of sand". The amount is empty if neither has one. */
export function splitAmount(
  { game: { names } }: ShownProject,
  lines: readonly ProjectLine[],
  text: string,
  given = '',
): { item: string; amount: string } {
  const row: Omit<RawRow, 'text'> =
    allOfItem(text) ?? typedRow(inDigits(plainText(withoutRestatedStacks(text, names))), names);
  const { name, amount, doubt } = row;
  const isLine = (one: string): boolean => linesNamed(lines, names, one.replace(COUNT_IN_LABEL, '')).length > 0;
  const isSplit = amount && !doubt && (names.meaningOf(name) || isLine(name)) && !isLine(text);
  if (!isSplit) return { item: text, amount: given.trim() };
  if (given.trim()) throw refusal('list.twoAmounts', { text });
  return { item: name, amount };
}

/** Without an amount, all is claimed or released, but no more than a count in brackets after the item's name. */
export function mostIn({ game: { names } }: ShownProject, text: string): number {
  // The 5 of "Music Disc (5)" is a part of its name.
  const count = names.find(text) ? undefined : COUNT_IN_LABEL.exec(text)?.[0];
  return Number(count?.replace(/\D/g, '')) || Infinity;
}

/** An amount of one item. "20 blocks" of cobblestone is 20, but of an item that packs into blocks it is asked about. */
export function readCount(
  { game: { book, names } }: ShownProject,
  item: string,
  text: string,
  least: 0 | 1 = 1,
): number {
  const packed =
    BLOCKS.test(text) &&
    book.recipes.find(
      ({ result, count, ingredients: [first, second] }) =>
        count === 1 && !second && first?.anyOf.includes(item) && first.count >= 4 && PACKED.test(result),
    );
  if (packed)
    throw refusal('project.error.blocks', { text, item: names.nameOf(item), block: names.nameOf(packed.result) });
  return readAmount(text, inStacks(book, { item, count: 1 }).stackSize, least);
}
