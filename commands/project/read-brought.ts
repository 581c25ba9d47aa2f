import type { ListRow, MaterialList, SkippedRow } from '../../src/minecraft/input/material-list.js';
import { UnusableList } from '../../src/minecraft/input/skipped.js';
import { allClaimedBy, claimedBy } from '../../src/minecraft/project/claims.js';
import { linesOf } from '../../src/minecraft/project/lines.js';
import { WorkFinder } from '../../src/minecraft/project/ready-work.js';
import { refusal } from '../../src/text/user-error.js';
import type { Kind } from '../../src/views/project/ids.js';
import type { OpenProject } from './open.js';
import { allOfItem, meansAll, partedBeforeAll, readCount, readLine } from './read-line.js';

/** Who delivers or makes something, and for which project. */
interface Bringing {
  readonly open: OpenProject;
  readonly kind: Kind;
  readonly member: string;
}

const listOf = (rows: ListRow[]): MaterialList => ({ rows, skipped: [], notes: [] });

/** What "all" of each item is: what can be made now, or else the member's claim, or else the whole line. */
export function allOf({ open: { project }, kind, member }: Bringing, items: readonly string[]): ListRow[] {
  const finder = kind === 'made' ? new WorkFinder(project) : undefined;
  const claims = project.claims();
  return items.map((item) => ({
    item,
    count: finder?.offerOf(item)?.count ?? (claimedBy(claims, member, item) || project.open(item)),
  }));
}

function wholeRows(bringing: Bringing, names: readonly string[]): ListRow[] {
  if (names.length === 0) return [];
  const lines = linesOf(bringing.open.project);
  const items = names.map((name) => readLine(bringing.open, name, lines).item);
  return allOf(bringing, items);
}

/** "All" by itself is the member's claims. Of those, the materials can only be delivered. */
function allClaims({ open: { project }, kind, member }: Bringing, text: string): ListRow[] {
  const claims = allClaimedBy(project.claims(), member);
  const rows = claims.filter(({ item }) => kind === 'delivered' || project.remaining.toGather(item) === 0);
  if (rows.length === 0) throw refusal(`project.${kind}.noClaims`, { text });
  return rows;
}

/** A list skips "all the sand" for want of an amount, which only the project knows. */
const wholeIn = ({ text, cause }: SkippedRow): string | undefined =>
  cause === 'amount' ? allOfItem(text)?.name : undefined;

async function readRows({ game }: OpenProject, text: string): Promise<MaterialList> {
  const { readStockList } = await import('../../src/minecraft/input/list-text.js');
  try {
    return readStockList(text, game.names);
  } catch (error) {
    if (!(error instanceof UnusableList && error.skipped.some(wholeIn))) throw error;
    return { ...listOf([]), skipped: [...error.skipped] };
  }
}

/** A list, or with an amount one item. */
export async function readBrought(bringing: Bringing, items: string, amount: string): Promise<MaterialList> {
  const { open } = bringing;
  const { names } = open.game;
  if (meansAll(items)) return listOf(allClaims(bringing, items));
  if (!amount.trim()) {
    const list = partedBeforeAll(items);
    const whole = allOfItem(list);
    if (whole) return listOf(wholeRows(bringing, [whole.name]));
    const { rows, skipped, notes } = await readRows(open, list);
    const wholes = skipped.flatMap((row) => wholeIn(row) ?? []);
    return { rows: [...wholeRows(bringing, wholes), ...rows], skipped: skipped.filter((row) => !wholeIn(row)), notes };
  }
  if (/\d|\n./.test(items) && !names.meaningOf(items)) throw refusal('project.error.listAndAmount', { amount });
  if (meansAll(amount)) return listOf(wholeRows(bringing, [items]));
  // As in a list, "iron" is ingots and "logs" are any, and the reply says so.
  const named = names.meaningOf(items)?.parts.length === 1 ? await readRows(open, `${items}: 1`) : undefined;
  const row = named?.rows[0] ?? { item: readLine(open, items).item, count: 1 };
  return { ...listOf([{ ...row, count: row.count * readCount(open, row.item, amount) }]), notes: named?.notes ?? [] };
}
