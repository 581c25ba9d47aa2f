import { userMention } from '@discordjs/builders';
import type { Entry } from '../../minecraft/project/events.js';
import { progressOf } from '../../minecraft/project/progress.js';
import type { Share } from '../../minecraft/project/shares.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import { Tally } from '../../minecraft/tally.js';
import { refusal } from '../../text/user-error.js';
import type { File } from '../card.js';
import { limits } from '../limits.js';
import { CSV_HEADER, csvOf, csvRow, planAsJson, planRows } from '../plan/exports.js';
import type { ShownPlan } from '../plan/shown-plan.js';
import type { Format } from './ids.js';
import type { ShownProject } from './parts.js';

interface History {
  /** The oldest first. */
  readonly entries: readonly Entry[];
  readonly shares: readonly Share[];
}

const userOf = ({ members }: ShownProject, member: string | null): string | null =>
  members.get(member ?? '')?.userId ?? null;

const heldBy = ({ project }: ShownProject): ItemCount[] => new Tally(project.held.rows()).counts();

const rowsOf = (entries: readonly Entry[], kind: 'delivered' | 'made') =>
  entries.flatMap((entry) =>
    entry.kind === kind ? entry.rows.map((row) => ({ ...row, member: entry.member, at: entry.at })) : [],
  );

function asJson(shown: ShownProject, plan: ShownPlan, { entries, shares }: History): string {
  const { name, project } = shown;
  const byUser = (rows: readonly (ItemCount & Pick<Entry, 'member'>)[]) =>
    rows.map(({ member, item, count }) => ({ user: userOf(shown, member), item, count }));
  const exported = {
    name,
    claims: byUser(project.claims()),
    deliveries: byUser(rowsOf(entries, 'delivered')),
    stock: heldBy(shown),
    placed: project.state.placed.rows,
    ...progressOf(project),
    shares: shares.map(({ member, percent }) => ({ user: userOf(shown, member), percent })),
  };
  return JSON.stringify({ ...planAsJson(plan), project: exported });
}

/** In the form that spreadsheets take for a date. */
const timeCell = (milliseconds: number): string => new Date(milliseconds).toISOString().slice(0, 19).replace('T', ' ');

function asCsv(shown: ShownProject, plan: ShownPlan, { entries }: History): string {
  const { project } = shown;
  const counts = { surplus: plan.solved.stock.left, placed: project.state.placed.rows, held: heldBy(shown) };
  const logged = { claim: project.claims(), delivery: rowsOf(entries, 'delivered'), made: rowsOf(entries, 'made') };
  function memberCell(member: string | null): string {
    const user = userOf(shown, member);
    // A spreadsheet would round a bare id, which has more digits than it keeps.
    return user ? userMention(user) : '';
  }
  return csvOf([
    [...CSV_HEADER, 'Member', 'Time (UTC)'],
    ...planRows(plan).map((row) => [...row, '', '']),
    ...Object.entries(counts).flatMap(([section, rows]) => rows.map((row) => [...csvRow(plan, section, row), '', ''])),
    ...Object.entries(logged).flatMap(([section, rows]) =>
      rows.map((row) => [...csvRow(plan, section, row), memberCell(row.member), timeCell(row.at)]),
    ),
  ]);
}

/** The plan of what is left, with the project's claims, deliveries and stock. */
export function projectFile(shown: ShownProject, plan: ShownPlan, history: History, format: Format): File {
  const data = Buffer.from((format === 'json' ? asJson : asCsv)(shown, plan, history));
  if (data.length > limits.uploadBytes) throw refusal('project.error.exportTooLarge');
  return { name: `project.${format}`, data };
}
