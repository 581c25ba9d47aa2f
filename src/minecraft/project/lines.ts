import { groupBy, sortBy } from '../../lib/collections.js';
import { nameWords } from '../../text/name-words.js';
import type { ItemNames } from '../item-names.js';
import type { ItemCount } from '../recipe.js';
import { Tally, totalOf } from '../tally.js';
import { only } from '../words.js';
import type { Claim } from './claims.js';
import { effortAt } from './progress.js';
import type { Project } from './project.js';

/** An item of which some are still to be gathered or made. */
export interface ProjectLine extends ItemCount {
  /** A `row` is one of the build's own, and a `part` lies between those and the materials. */
  readonly kind: 'fuel' | 'material' | 'row' | 'part';
  /** What it was with no stock. A part has no such figure, and gives its count. */
  readonly needed: number;
  /** What nobody has claimed, either by itself or with a block above it. */
  readonly free: number;
  readonly claims: readonly Claim[];
  readonly isFarmed: boolean;
  readonly isPinned: boolean;
}

export const isGathered = ({ kind }: ProjectLine): boolean => kind === 'fuel' || kind === 'material';

/** The pinned lines first, then the fuel, then what is to be fetched or is in someone's hands: the most work first. */
export function linesOf(project: Project): readonly ProjectLine[] {
  const { remaining, state } = project;
  const [fuel, gathered, needed] = [remaining.fuel(), remaining.lines(), new Tally(state.needed)];
  const claims = project.claims();
  const claimsOn = groupBy(claims, ({ item }) => item);
  const blocks = new Tally(claims.filter(({ item }) => remaining.toGather(item) === 0)).counts();
  const later = blocks.length > 0 ? project.with(blocks) : project;

  const lines = [...new Set([...fuel.counts().map(({ item }) => item), ...remaining.nodes.keys()])].flatMap((item) => {
    const count = project.open(item);
    if (count === 0) return [];
    const nodes = remaining.nodes.get(item) ?? [];
    const row = remaining.stock.amounts.roots.get(item);
    const own = claimsOn.get(item) ?? [];
    const isFetched = gathered.get(item) > 0;
    const line: ProjectLine = {
      item,
      count,
      kind: fuel.get(item) > 0 ? 'fuel' : isFetched ? 'material' : row ? 'row' : 'part',
      needed: Math.max(count, isFetched ? needed.get(item) : (row?.need ?? 0)),
      free: Math.max(0, Math.min(count - totalOf(own), later.open(item) - (isFetched ? totalOf(own) : 0))),
      claims: own,
      isFarmed: nodes.some(({ node }) => node.isFarmed),
      isPinned: state.pinned.includes(item),
    };
    return { line, effort: count * effortAt(nodes[0]?.node ?? { item, choice: undefined, children: [] }) };
  });
  return sortBy(lines, ({ line, effort }) => [
    line.isPinned ? state.pinned.indexOf(line.item) : state.pinned.length,
    line.kind !== 'fuel',
    !isGathered(line) && line.claims.length === 0,
    line.kind === 'part',
    -effort,
  ]).map(({ line }) => line);
}

const FUEL = only('fuel');

/** The test of whether a line's name holds every word of a text, as Clay Ball does "clay". */
export function havingWords(names: ItemNames, text: string): (line: ItemCount) => boolean {
  const words = nameWords(text);
  return ({ item }) =>
    words.length > 0 && words.every((word) => nameWords(`${names.nameOf(item)} ${item}`).includes(word));
}

/** The lines that a name may mean. An exact name wins. A loose one, such as "iron", is first looked for among the materials. */
export function linesNamed(lines: readonly ProjectLine[], names: ItemNames, text: string): ProjectLine[] {
  if (FUEL.test(text)) return lines.filter(({ kind }) => kind === 'fuel');
  const exact = names.findAll(text).map(({ id }) => id);
  const meaning = names.meaningOf(text);
  const meant = meaning?.anyOf ?? meaning?.parts.map(({ item }) => item.id) ?? [];
  const hasWords = havingWords(names, text);
  const isExact = ({ item }: ProjectLine): boolean => item === text || exact.includes(item);
  const isMeant = ({ item }: ProjectLine): boolean => meant.includes(item);
  // "Stone" is never taken for stone bricks.
  const tests =
    exact.length > 0 && !meaning?.isGeneral
      ? [isExact]
      : [isExact, (line: ProjectLine) => isGathered(line) && (isMeant(line) || hasWords(line)), isMeant, hasWords];
  return tests.map((test) => lines.filter(test)).find(({ length }) => length > 0) ?? [];
}
