import { MEBIBYTE } from '../../lib/units.js';
import { type Message, message } from '../../text/message.js';
import { refusal, UserError } from '../../text/user-error.js';
import { MAX_AMOUNT } from '../amount.js';
import type { Naming } from '../input/schematic/blocks.js';
import { isUnopened, stacksOf } from '../input/schematic/contents.js';
import type { Tag } from '../input/schematic/nbt.js';
import { type Area, contains } from './area.js';
import { type Container, type Contents, contentsOf } from './contents.js';
import { storedStack } from './gear.js';
import { mergeStacks, type Position, type Stack } from './place.js';

export const MAX_CONTAINERS = 50_000;
/** Stacks that are alike count once in each container. */
const MAX_STACKS = 900_000;
/** A file's ids and enchantments may be of any length. */
const MAX_TOTALS_BYTES = 32 * MEBIBYTE;

/** By the id of a block or of its block entity, in either edition. A mod's `iron_chest` counts too. */
const STORES_ITEMS = /(?<!ender_?)(chest|barrel|shulker_?box)$/i;

/** What was found in some part of a world or a schematic. */
export interface Findings {
  readonly containers: Container[];
  unopened: number;
  /** Hoppers, furnaces and the like that hold items. A sorter's filter items are nobody's stock. */
  machines: number;
}

export interface PlacedBlock {
  readonly id: string;
  readonly at: Position;
  readonly data: Tag;
  readonly naming: Naming;
}

function* stacksInside({ data, naming }: PlacedBlock): Generator<Stack> {
  // A box that is in use cannot be built with, so it counts as its contents alone.
  for (const held of stacksOf(data.get('Items'), naming)) if (!held.isFilled) yield storedStack(held);
}

export function findContainers(blocks: Iterable<PlacedBlock>, area: Area | undefined): Findings {
  const found: Findings = { containers: [], unopened: 0, machines: 0 };
  for (const block of blocks) {
    const { id, at, data } = block;
    if (area && !contains(area, at)) continue;
    if (!STORES_ITEMS.test(id)) found.machines += Number(data.get('Items').length > 0);
    else if (isUnopened(data)) found.unopened++;
    else found.containers.push({ at, stacks: mergeStacks(stacksInside(block)) });
    // It will be refused, so the rest need not be read.
    if (found.containers.length > MAX_CONTAINERS) break;
  }
  return found;
}

export interface CountedContents extends Contents {
  readonly containerCount: number;
  /** What the reply must say about how they were read, such as what was left out. */
  readonly notes: readonly Message[];
}

/** Makes one place of the containers in the file or the world of this name. Refuses none, and too many. */
export function joinFindings(
  name: string,
  source: Contents['source'],
  parts: readonly Findings[],
  otherNotes: readonly Message[] = [],
): CountedContents {
  const containers = parts.flatMap((part) => part.containers);
  const leftOut = (['unopened', 'machines'] as const).flatMap((kind) => {
    const count = parts.reduce((sum, part) => sum + part[kind], 0);
    return count > 0 ? [message(`storage.note.${kind}`, { count })] : [];
  });
  const notes = [...leftOut, ...otherNotes];
  if (containers.length === 0) throw new UserError([message('storage.error.noContainers', { source: name }), ...notes]);
  const tooMuch = refusal('storage.error.tooMuch', { source: name, max: MAX_CONTAINERS });
  const stackCount = containers.reduce((sum, { stacks }) => sum + stacks.length, 0);
  const isCountable = containers.every(({ stacks }) => stacks.every(({ count }) => count <= MAX_AMOUNT));
  if (containers.length > MAX_CONTAINERS || stackCount > MAX_STACKS || !isCountable) throw tooMuch;
  const contents = contentsOf(source, containers);
  if (JSON.stringify(contents.stacks).length > MAX_TOTALS_BYTES) throw tooMuch;
  return { ...contents, containerCount: containers.length, notes };
}
