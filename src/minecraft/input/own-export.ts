import type { ListNote } from './material-list.js';
import { cellsOf, type Layout } from './table-layout.js';

/** In our own CSV, the build's rows, and what lies in a project's chests. */
export const TARGET = 'target';
const HELD = 'held';
const OF_PLAN = ['shopping', 'farmed', 'fuel', 'books', 'stock', 'returned', 'skipped'];
const OF_PROJECT = ['surplus', 'placed', 'claim', 'delivery', 'made'];
export const OWN_SECTIONS: readonly string[] = [TARGET, HELD, ...OF_PLAN, ...OF_PROJECT];

/** The section to read, if a table is our own CSV. A sheet of someone's own may have sections too: Walls, Roof. */
export function ownSectionOf(text: string, { columns, separator }: Layout, isStock: boolean): string | undefined {
  const { id, section, inUnits } = columns;
  if (id < 0 || section < 0) return undefined;
  const sections = new Set(Array.from(cellsOf(text, separator), (cells) => cells[section]?.toLowerCase()));
  if (inUnits.length === 0 && !sections.has(TARGET)) return undefined;
  return isStock && sections.has(HELD) ? HELD : TARGET;
}

/** Says which part of an export was taken for stock. One that holds nothing has only its build to give. */
export const ownNotes = (name: string, isStock: boolean): ListNote[] =>
  isStock ? [{ kind: name === TARGET ? 'neededColumn' : 'ownedSection', name }] : [];
