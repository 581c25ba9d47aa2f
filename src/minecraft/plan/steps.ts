import { getOrCompute } from '../../lib/collections.js';
import type { ItemCount, Recipe } from '../recipe.js';
import { Tally } from '../tally.js';
import type { Tree, TreeNode } from './tree.js';

export interface Step {
  readonly recipe: Recipe;
  readonly crafts: number;
  /** What all the crafts use up together. */
  readonly inputs: readonly ItemCount[];
}

/** One node's crafts, which can be done once `waiting` other jobs have been. */
interface Job {
  readonly node: TreeNode;
  readonly crafts: number;
  readonly batch: Batch;
  readonly unblocks: Job[];
  waiting: number;
}

/** All the jobs that use one recipe, whichever wood or stone each takes. */
interface Batch {
  readonly recipe: Recipe;
  readonly workplace: string;
  ready: Job[];
  blocked: number;
}

/** Where the player stands. It is finer than the station: stripping logs is not wetting concrete, nor a mason a librarian. */
function workplaceOf({ station, action, trade }: Recipe): string {
  const workplace = trade?.villager ?? action ?? station;
  return workplace === 'craft' || workplace === 'special' ? 'crafting' : workplace;
}

/** Children come before their parents, and so does whichever node left the leftovers that a node takes. */
function jobsOf({ roots }: Tree): Job[] {
  const batches = new Map<Recipe, Batch>();
  const jobs: Job[] = [];
  const leftBy = new Map<string, Job[]>();

  function visit(node: TreeNode): Job[] {
    const suppliers = node.fromLeftovers > 0 ? [...(leftBy.get(node.item) ?? [])] : [];
    const { craft } = node;
    if (!craft) return suppliers;
    const before = new Set(node.children.flatMap(visit));
    const { recipe } = craft.choice;
    const batch = getOrCompute<Recipe, Batch>(batches, recipe, () => ({
      recipe,
      workplace: workplaceOf(recipe),
      ready: [],
      blocked: 0,
    }));
    const job: Job = { node, crafts: craft.crafts, batch, unblocks: [], waiting: before.size };
    for (const earlier of before) earlier.unblocks.push(job);
    jobs.push(job);
    if (craft.surplus > 0) leftBy.set(node.item, [...(leftBy.get(node.item) ?? []), job]);
    return [...suppliers, job];
  }

  roots.forEach(visit);
  // The only template must not be used up before it has been copied.
  for (const copy of jobs.filter(({ node, batch }) => batch.recipe.keeps === node.item)) {
    for (const job of jobs.filter(({ node }) => node.craft?.choice.items.includes(copy.node.item))) {
      copy.unblocks.push(job);
      job.waiting++;
    }
  }
  for (const job of jobs) {
    if (job.waiting > 0) job.batch.blocked++;
    else job.batch.ready.push(job);
  }
  return jobs;
}

function inputsOf(jobs: readonly Job[]): ItemCount[] {
  const inputs = new Tally();
  for (const { item, need, substitutes, isKept } of jobs.flatMap(({ node }) => node.children)) {
    if (isKept) continue;
    inputs.add(item, need - new Tally(substitutes).total());
    for (const other of substitutes) inputs.add(other.item, other.count);
  }
  return inputs.counts();
}

/** Steps of one recipe become one, unless something that the later one uses is made in between. */
function joined(steps: readonly Step[]): Step[] {
  const result: Step[] = [];
  for (const step of steps) {
    const at = result.findLastIndex(({ recipe }) => recipe === step.recipe);
    const first = result[at];
    const isReady = !result.slice(at).some(({ recipe }) => step.inputs.some(({ item }) => item === recipe.result));
    if (!first || !isReady) result.push(step);
    else {
      const inputs = new Tally([...first.inputs, ...step.inputs]).counts();
      result[at] = { recipe: step.recipe, crafts: first.crafts + step.crafts, inputs };
    }
  }
  return result;
}

/** The batch to go on with at another place. Best is a place that waits for no other, since one visit finishes it. */
function nextVisit(whole: readonly Batch[], undone: ReadonlySet<Job>): Batch | undefined {
  const waiting = new Set<string>();
  for (const { batch, unblocks } of undone) {
    for (const next of unblocks) if (next.batch.workplace !== batch.workplace) waiting.add(next.batch.workplace);
  }
  return whole.find(({ workplace }) => !waiting.has(workplace)) ?? whole[0];
}

/**
 * What to make, in an order that can be followed: first what comes from the stock alone, then the tree, in few visits to
 * each station. Nodes of one recipe are one step, unless choices in different branches make it depend on itself.
 */
export function stepsOf(tree: Tree, fromStock: readonly Step[]): Step[] {
  const undone = new Set(jobsOf(tree));
  const batches = [...new Set([...undone].map(({ batch }) => batch))];
  const steps = joined(fromStock);
  for (;;) {
    const startable = batches.filter(({ ready }) => ready.length > 0);
    const whole = startable.filter(({ blocked }) => blocked === 0);
    const last = steps.at(-1);
    const here = last && workplaceOf(last.recipe);
    const batch = whole.find(({ workplace }) => workplace === here) ?? nextVisit(whole, undone) ?? startable[0];
    if (!batch) return steps;

    const jobs = batch.ready;
    batch.ready = [];
    for (const job of jobs) undone.delete(job);
    const crafts = jobs.reduce((sum, job) => sum + job.crafts, 0);
    steps.push({ recipe: batch.recipe, crafts, inputs: inputsOf(jobs) });
    for (const next of jobs.flatMap(({ unblocks }) => unblocks)) {
      if (--next.waiting > 0) continue;
      next.batch.blocked--;
      next.batch.ready.push(next);
    }
  }
}
