import { getOrCompute, once } from '../../lib/collections.js';
import { type ListRow, rowKey } from '../input/material-list.js';
import type { ItemCount } from '../recipe.js';
import { Tally, totalOf } from '../tally.js';
import type { ProjectEvent } from './events.js';
import { Holdings, without } from './holdings.js';
import { type Making, makingAtAnyDepth, type OtherStock } from './make-row.js';
import type { Project } from './project.js';
import { WorkFinder } from './ready-work.js';
import { asThemselves, effectOf, type Taking, unmarked } from './takings.js';

const COAL_BLOCK = { item: 'coal_block', count: 1 };
const LOOSE_COAL = { item: 'coal', count: 9 };

/** What a project's stock holds that nothing needs. */
const surplusOf = ({ held, remaining }: Project): ListRow[] =>
  held.rows().map((row) => ({ ...row, count: Math.min(row.count, remaining.surplus(rowKey(row))) }));

function otherStock(project: Project, rows: readonly ItemCount[]): OtherStock {
  // With every line brought, nothing takes up what these rows set free.
  const later = project.with([...project.remaining.lines().counts(), ...rows]);
  return { surplus: surplusOf(project), needed: without(project.held.rows(), surplusOf(later)) };
}

/** Makes each row in turn from the project's stock: from its planned ingredients if they are there, and else at any depth. */
export function makingOf(project: Project, rows: readonly ItemCount[]): Making {
  const stock = new Holdings(project.held.rows());
  const other = once(() => otherStock(project, rows));
  const work = new WorkFinder(project);

  function make(row: ItemCount, held: readonly ListRow[]): Making {
    const ready = work.find(row.item, held, row.count);
    if (!ready || ready.count < row.count) return makingAtAnyDepth(project, row, held, other());
    return {
      used: ready.used,
      spare: [...ready.returned, { item: row.item, count: ready.count - row.count }],
      short: [],
    };
  }

  const short = new Tally();
  for (const row of rows) {
    let making = make(row, stock.rows());
    // A block of coal burns to its end once it is lit, so for a little smelting it is unpacked.
    if (new Tally(making.used).get('coal_block') === 1) {
      const loose = [...without(stock.rows(), [COAL_BLOCK]), LOOSE_COAL];
      const thrifty = make(row, new Holdings(loose).rows());
      if (thrifty.short.length + new Tally(thrifty.used).get('coal_block') === 0) {
        stock.add([LOOSE_COAL]);
        making = { ...thrifty, used: [...thrifty.used, COAL_BLOCK] };
      }
    }
    stock.take(making.used);
    stock.add([row, ...making.spare]);
    for (const { item, count } of making.short) short.add(item, count);
  }
  const unmade = [...project.held.rows(), ...rows];
  return { used: without(unmade, stock.rows()), spare: without(stock.rows(), unmade), short: short.counts() };
}

/** The rows like "planks", by the item that the plan takes them for, and as far as it does. */
function generalRowsByItem({ held, remaining }: Project): Map<string, ListRow[]> {
  const byKey = new Map(held.rows().map((row) => [rowKey(row), row]));
  const byItem = new Map<string, ListRow[]>();
  for (const use of remaining.stock.chests.stored()) {
    const row = 'row' in use && byKey.get(use.row);
    if (row) getOrCompute(byItem, use.item, () => []).push({ ...row, count: use.times });
  }
  return byItem;
}

/** What placing these blocks does to the stock. Those on the list take themselves, or else whatever they were made from. */
export function placingOf(project: Project, blocks: readonly ItemCount[]): Taking[] {
  const stock = new Holdings(project.held.rows());
  const general = generalRowsByItem(project);
  const listed = new Tally(project.remaining.stock.plan.targets);
  const toMake: ItemCount[] = [];
  const takings = blocks.map(({ item, count }): Taking => {
    const row = { item, count: Math.min(count, listed.get(item)) };
    const used = stock.takeUpTo(row.count, [row, ...(general.get(item) ?? [])]);
    if (totalOf(used) < row.count) toMake.push({ item, count: row.count - totalOf(used) });
    return { item, count, used, spare: [] };
  });
  const other = otherStock(project, toMake);
  return takings.map((taking) => {
    const row = toMake.find(({ item }) => item === taking.item);
    if (!row) return taking;
    const making = makingAtAnyDepth(project, row, stock.rows(), other);
    const [used, spare] = [stock.take(making.used), making.short.length === 0 ? making.spare : []];
    stock.add(spare);
    return { ...taking, used: [...taking.used, ...used], spare };
  });
}

/**
 * A mark of placed blocks takes them from the stock, unless a count has seen for itself what has left the chests. One that
 * took them when it was recorded still does, but from the stock as it is now, since an undo may have changed that.
 */
export function withPlacing<Event extends ProjectEvent>(project: Project, event: Event): Event {
  const { place, isCounted, placed, part } = project.state;
  if (event.kind !== 'counted' || !event.placed || (!event.used && (event.rows || place || isCounted))) return event;
  const back = effectOf(unmarked(project.state.takings, without(placed.rows, event.placed.rows), part).back);
  const corrected = back.used.length > 0 ? project.with(back.used, back.spare) : project;
  const takings = placingOf(corrected, without(event.placed.rows, placed.rows));
  const { used, spare } = effectOf(takings);
  // A stored mark with no takings gave back whole blocks, and later entries may have used those.
  const isUnrecorded = event.used && !event.takings;
  // Nor did a mark that does not say what it replaces keep its takings to its part.
  const own = event.placed.marks?.[0]?.replaces ? part : {};
  const kept = takings.map((one) => ({ ...own, ...(isUnrecorded && one.used.length > 0 ? asThemselves(one) : one) }));
  return { ...event, takings: kept, used: [...used, ...back.spare], spare: [...spare, ...back.used] };
}
