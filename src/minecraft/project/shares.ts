import { setImmediate as nextTurn } from 'node:timers/promises';
import { inputOf, type SavedPlan } from '../plan/saved-plan.js';
import type { ItemCount } from '../recipe.js';
import { ENTRIES_IN_TURN, type Entry } from './events.js';
import { without } from './holdings.js';
import { CRAFT_EFFORT, effortToGather, percentDone } from './progress.js';
import { Project } from './project.js';
import { blankSnapshot } from './snapshot.js';

export interface Share {
  /** All forgotten members count as one. */
  readonly member: string | null;
  readonly percent: number;
}

/** The project as if it had been of one build all along: today's, and the blocks that it placed and has moved on from. */
function asOneBuild(plan: SavedPlan, entries: readonly Entry[]): { plan: SavedPlan; entries: Entry[] } {
  let [leftBehind, placed]: [ItemCount[], ItemCount[]] = [[], []];
  const work = entries.flatMap((entry) => {
    if (entry.kind !== 'changed' && entry.kind !== 'counted') return entry;
    const rows = entry.placed?.rows ?? placed;
    if (entry.kind === 'changed') leftBehind = without([...leftBehind, ...placed], rows);
    placed = rows;
    return entry.kind === 'changed' ? [] : { ...entry, placed: entry.placed && { rows: [...leftBehind, ...rows] } };
  });
  const list = { rows: [...inputOf(plan).targets, ...leftBehind], skipped: [], notes: [] };
  return { plan: { ...plan, list, times: 1 }, entries: work };
}

/**
 * Each member's part of the effort that was saved, the largest first. The deliveries, makings and counts are gone through
 * again for the whole build, so what was surplus earns its share once the build grows.
 */
export async function sharesOf({ book, state }: Project, history: readonly Entry[]): Promise<Share[]> {
  const { plan, entries } = asOneBuild(state.plan, history);
  const project = new Project(book, blankSnapshot(plan));
  const effortLeft = () => ({
    gathering: effortToGather(project.remaining.lines().counts()),
    making: project.remaining.crafts() * CRAFT_EFFORT,
  });
  const credits = new Map<string | null, number>();
  let before = effortLeft();
  for (const [at, entry] of entries.entries()) {
    if (at % ENTRIES_IN_TURN === 0) await nextTurn();
    project.apply(entry);
    const after = effortLeft();
    const gathered = entry.kind === 'delivered' ? before.gathering - after.gathering : 0;
    const saved = entry.kind === 'counted' ? 0 : gathered + before.making - after.making;
    if (saved > 0) credits.set(entry.member, (credits.get(entry.member) ?? 0) + saved);
    before = after;
  }
  const total = [...credits.values()].reduce((sum, credit) => sum + credit, 0);
  return [...credits]
    .sort(([, a], [, b]) => b - a)
    .map(([member, credit]) => ({ member, percent: percentDone(total - credit, total) }));
}
