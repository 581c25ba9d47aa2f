import { promisify } from 'node:util';
import { gunzip, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { getOrCompute } from '../../lib/collections.js';
import { kindOf, type Place, type Position, type Stack, stacksIn } from './place.js';

/** A chest, barrel or shulker box, with the boxes and bundles in it unpacked. A list is one container that is nowhere. */
export interface Container {
  readonly at?: Position;
  readonly stacks: readonly Stack[];
}

/** What a place is set to. */
export interface Contents extends Pick<Place, 'source' | 'stacks'> {
  /**
   * Where the stacks lie, gzipped and in base64. Each of `stacks` has a line of JSON, `[[count, [x, y, z]], …]`, so a
   * search of a large hall parses only the lines that it wants.
   */
  readonly positions: string;
}

/** So many of a stack, in one container. */
export type PlacedStack = Stack & { readonly at: Position | null };

const lineSchema = z.array(z.tuple([z.int(), z.tuple([z.int(), z.int(), z.int()]).nullable()]));

export function contentsOf(source: Place['source'], containers: readonly Container[]): Contents {
  const lines = new Map<string, z.infer<typeof lineSchema>>();
  for (const { at = null, stacks } of containers) {
    for (const stack of stacks) getOrCompute(lines, kindOf(stack), () => []).push([stack.count, at]);
  }
  const text = [...lines.values()].map((line) => JSON.stringify(line)).join('\n');
  return { source, stacks: stacksIn(containers), positions: gzipSync(text, { level: 1 }).toString('base64') };
}

export async function placedStacks(
  { stacks, positions }: Contents,
  isWanted: (stack: Stack) => boolean,
): Promise<PlacedStack[]> {
  const lines = String(await promisify(gunzip)(Buffer.from(positions, 'base64'))).split('\n');
  return stacks.flatMap((stack, index) =>
    isWanted(stack)
      ? lineSchema.parse(JSON.parse(lines[index] ?? '')).map(([count, at]) => ({ ...stack, count, at }))
      : [],
  );
}
