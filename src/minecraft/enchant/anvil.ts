import { type Enchantment, fits } from './enchantments.js';

/** From this many levels on, the anvil says "Too Expensive!". */
export const TOO_EXPENSIVE = 40;

/** What a piece adds to the cost of a step, in either slot. */
export const priorWork = (uses: number): number => (1 << Math.min(uses, 30)) - 1;

/** The experience points that it takes to reach a level from nothing. */
export function experienceFor(level: number): number {
  if (level <= 16) return level * level + 6 * level;
  return level <= 31 ? 2.5 * level * level - 40.5 * level + 360 : 4.5 * level * level - 162.5 * level + 2220;
}

/** What is in a slot. For speed, its levels stand in the order of the anvil's enchantments, with 0 for none. */
export interface Slot {
  readonly isBook: boolean;
  readonly levels: readonly number[];
}

/** The levels of the left piece once the right one has gone into it, and what that costs besides prior work. */
type Combine = (left: Slot, right: Slot) => { levels: number[]; cost: number };

/** An anvil for one kind of gear, and books, that hold no other enchantments than these. */
export function createAnvil(item: string, enchantments: readonly Enchantment[], isBedrock: boolean): Combine {
  const rules = enchantments.map((enchantment, at) => {
    const fromGear = (isBedrock && enchantment.costInBedrock) || enchantment.cost;
    return {
      at,
      maxLevel: enchantment.maxLevel,
      fitsGear: fits(enchantment, item),
      rivals: enchantments.flatMap(({ id }, other) => (enchantment.excludes.includes(id) ? [other] : [])),
      fromGear,
      fromBook: Math.ceil(fromGear / 2),
    };
  });

  return (left, right) => {
    const levels = left.levels.slice();
    let cost = 0;
    for (const { at, maxLevel, fitsGear, rivals, fromGear, fromBook } of rules) {
      const offered = right.levels[at];
      if (!offered) continue;
      let clashes = 0;
      for (const rival of rivals) if (levels[rival]) clashes++;
      // Java charges for each clash, even of an enchantment that the gear would not take anyway.
      if (!isBedrock) cost += clashes;
      if (clashes > 0 || !(fitsGear || left.isBook)) continue;
      const before = levels[at] ?? 0;
      const after = before === offered ? Math.min(before + 1, maxLevel) : Math.max(before, offered);
      levels[at] = after;
      // Bedrock charges only for the levels that are gained.
      cost += (right.isBook ? fromBook : fromGear) * (isBedrock ? after - before : after);
    }
    return { levels, cost };
  };
}
