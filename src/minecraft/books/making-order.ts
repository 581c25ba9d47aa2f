import { groupBy, sortBy } from '../../lib/collections.js';
import type { Candidate, CandidatesOf } from './candidates.js';

/**
 * Orders the items of one loop. An item comes as soon as its best recipe can be made; failing that, one with any
 * recipe that can; failing that, nothing leads into the loop, and its most used item is taken as gathered.
 */
function untangle(loop: readonly string[], candidatesOf: CandidatesOf): string[] {
  const open = new Set(loop);
  const all = loop.flatMap(candidatesOf);
  const waits = all.flatMap((candidate) =>
    candidate.inputs.filter(({ item }) => open.has(item)).map(({ item }) => ({ candidate, item })),
  );
  const waitingFor = groupBy(waits, ({ item }) => item);
  const missing = new Map(
    [...groupBy(waits, ({ candidate }) => candidate)].map(([candidate, list]) => [candidate, list.length]),
  );

  const best: string[] = [];
  const possible: string[] = [];
  const mostUsed = [...sortBy(loop, (item) => [-(waitingFor.get(item)?.length ?? 0), item.length])].reverse();
  function ready(candidate: Candidate): void {
    const { result } = candidate.recipe;
    (candidatesOf(result)[0] === candidate ? best : possible).push(result);
  }
  for (const candidate of all) if (!missing.has(candidate)) ready(candidate);

  const order: string[] = [];
  let tried = 0;
  const next = (): string | undefined => best.pop() ?? (tried < possible.length ? possible[tried++] : mostUsed.pop());
  for (let item = next(); item !== undefined; item = next()) {
    if (!open.delete(item)) continue;
    order.push(item);
    for (const { candidate } of waitingFor.get(item) ?? []) {
      const left = (missing.get(candidate) ?? 0) - 1;
      missing.set(candidate, left);
      if (left === 0) ready(candidate);
    }
  }
  return order;
}

/**
 * Makes a function that visits an item and all that its recipes (the best first) need: each item once, and ingredients
 * before what is made of them. Defaults use only earlier items, so they cannot loop. Loops are found by Gabow's
 * path-based algorithm, with a stack of its own because a modpack's chains can outgrow the call stack.
 */
export function inMakingOrder(candidatesOf: CandidatesOf, visit: (item: string) => void): (start: string) => void {
  const path: string[] = [];
  /** Where each item stands in `path`; Infinity once it is visited. */
  const places = new Map<string, number>();
  /** The places at which a loop may still begin. */
  const beginnings: number[] = [];
  /** Items to enter, above the place of the item that needs them. */
  const work: (string | number)[] = [];

  function enter(item: string): void {
    const known = places.get(item);
    if (known !== undefined) {
      while ((beginnings.at(-1) ?? 0) > known) beginnings.pop();
      return;
    }
    const place = path.push(item) - 1;
    places.set(item, place);
    beginnings.push(place);
    work.push(place);
    for (const { inputs } of candidatesOf(item)) for (const input of inputs) work.push(input.item);
  }

  function leave(place: number): void {
    if (beginnings.at(-1) !== place) return;
    beginnings.pop();
    const group = path.splice(place);
    // Sorted, so that a loop is cut in the same place whichever of its items is asked for first.
    for (const item of group.length > 1 ? untangle(group.sort(), candidatesOf) : group) {
      places.set(item, Infinity);
      visit(item);
    }
  }

  return (start) => {
    enter(start);
    for (let next = work.pop(); next !== undefined; next = work.pop()) {
      if (typeof next === 'string') enter(next);
      else leave(next);
    }
  };
}
