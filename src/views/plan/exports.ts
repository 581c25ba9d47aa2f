import { stringify } from 'csv-stringify/sync';
import { BOOK, isBookToGet, isEnchanted, pieceOf, plainItem } from '../../minecraft/enchant/piece.js';
import { skippedRows } from '../../minecraft/plan/saved-plan.js';
import { inStacks } from '../../minecraft/plan/shopping.js';
import type { TreeNode } from '../../minecraft/plan/tree.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import type { File } from '../card.js';
import type { ShownPlan } from './shown-plan.js';

function exportedNode(node: TreeNode): object {
  if (isEnchanted(node.item)) return exportedGear(node);
  const { item, need, open, craft, children } = node;
  const leaf = { item, need, taken: need - open };
  if (!craft) return leaf;
  const { crafts, made, surplus } = craft;
  return { ...leaf, station: craft.choice.recipe.station, crafts, made, surplus, children: children.map(exportedNode) };
}

/** Enchanted gear stands as its plain item, since its books are listed apart. */
function exportedGear({ item: id, need, open, children: [gear] }: TreeNode): object {
  const { item, enchantments } = pieceOf(id);
  return { ...(gear && exportedNode(gear)), item, enchantments, need, taken: need - (gear?.open ?? open) };
}

const exportedBooks = (books: readonly ItemCount[]): object[] =>
  books.flatMap(({ item, count }) =>
    Object.entries(pieceOf(item).enchantments).map(([enchantment, level]) => ({ enchantment, level, count })),
  );

/** The shopping list in its two parts. */
const listsOf = (lines: readonly ItemCount[]): Record<'shopping' | 'books', ItemCount[]> => ({
  shopping: lines.filter(({ item }) => !isBookToGet(item)),
  books: lines.filter(({ item }) => isBookToGet(item)),
});

/** Indenting a deep tree of thousands of nodes could take the file past Discord's upload limit. */
const MOST_NODES_TO_INDENT = 2000;

export function planAsJson({ game, saved, solved }: ShownPlan): object {
  const { tree, cooking, stock, levels } = solved;
  const { shopping, books } = listsOf(solved.shopping);
  const isBook = ({ item }: TreeNode): boolean => isEnchanted(item) && plainItem(item) === BOOK;
  const bookRows = tree.roots
    .filter(isBook)
    .map(({ item, need }) => ({ item: BOOK, enchantments: pieceOf(item).enchantments, need }));
  return {
    format: 1,
    version: game.book.version,
    tree: tree.roots.filter((root) => !isBook(root)).map(exportedNode),
    ...(bookRows.length > 0 && { bookRows }),
    shopping: shopping.map((line) => inStacks(game.book, line)),
    fuel: cooking.fuel,
    books: exportedBooks(books),
    levels,
    stock: stock.taken,
    skipped: skippedRows(saved).map(({ text }) => text),
  };
}

type Cell = string | number;

/** The header and the sections stay in English, so that the file reads back in whatever the language. */
export const CSV_HEADER = ['Section', 'Item', 'Id', 'Count', 'Stacks', 'Rest', 'Stack size'];

export function csvRow({ game }: ShownPlan, section: string, counted: ItemCount): Cell[] {
  const { item, count, stacks, rest, stackSize } = inStacks(game.book, counted);
  return [section, inertCell(game.names.nameOf(item)), item, count, stacks, rest, stackSize];
}

export function planRows(shown: ShownPlan): Cell[][] {
  const { targets, shopping, cooking, returned, stock } = shown.solved;
  const sections = { ...listsOf(shopping), fuel: cooking.fuel, stock: stock.taken, returned, target: targets };
  return [
    ...Object.entries(sections).flatMap(([name, counts]) => counts.map((count) => csvRow(shown, name, count))),
    ...skippedRows(shown.saved).map(({ text }) => ['skipped', inertCell(text), '', '', '', '', '']),
  ];
}

export const csvOf = (rows: Cell[][]): string =>
  stringify(rows, { bom: true, record_delimiter: 'windows', escape_formulas: true, quoted_match: /[;\t\r\n]/ });

/** A spreadsheet that splits at semicolons, as many locales do, would start a cell in the middle of this text. */
const inertCell = (text: string): string => text.trim().replace(/([;,]\s*"?)(?=[=+\-@])/g, "$1'");

export function exportFile(shown: ShownPlan): File | undefined {
  const format = shown.saved.export;
  if (!format) return undefined;
  const indent = shown.solved.tree.nodes.length > MOST_NODES_TO_INDENT ? 0 : 2;
  const text =
    format === 'json' ? JSON.stringify(planAsJson(shown), null, indent) : csvOf([CSV_HEADER, ...planRows(shown)]);
  return { name: `plan.${format}`, data: Buffer.from(text) };
}
