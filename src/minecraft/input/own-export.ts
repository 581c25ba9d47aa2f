import type { ListNote } from './material-list.js';
import { cellsOf, type Layout } from './table-layout.js';

/** In our own CSV, the build's rows, and what lies in a project's chests. */
export const TARGET = 'target';
const HELD = 'held';
const OF_PLAN = ['shopping', 'farmed', 'fuel', 'books', 'stock', 'returned', 'skipped'];
const OF_PROJECT = ['surplus', 'placed', 'claim', 'delivery', 'made'];
export const OWN_SECTIONS: readonly string[] = [TARGET, HELD, ...OF_PLAN, ...OF_PROJECT];

/** The section to read, if a table is our own CSV. A sheet of someone's own may have sections too: Walls, Roof. */
export function ownSectionOf(
  text: string,
  { columns, sample, separator }: Layout,
  isStock: boolean,
): string | undefined {
  const { id, section, inUnits } = columns;
  const hasTargets = sample.some((cells) => cells[section]?.toLowerCase() === TARGET);
  if (id < 0 || section < 0 || (inUnits.length === 0 && !hasTargets)) return undefined;
  for (const cells of isStock ? cellsOf(text, separator) : []) if (cells[section]?.toLowerCase() === HELD) return HELD;
  return TARGET;
}

/** Says which part of an export was taken for stock. One that holds nothing has only its build to give. */
export const ownNotes = (name: string, isStock: boolean): ListNote[] =>
  isStock ? [{ kind: name === TARGET ? 'neededColumn' : 'ownedSection', name }] : [];
