import { refusal } from '../../../text/user-error.js';
import { MAX_BLOCKS, MAX_KINDS, MAX_NESTING } from '../limits.js';
import type { Region } from './blocks.js';
import { readLitematic } from './litematic.js';
import { readMcedit } from './mcedit.js';
import { readMcstructure } from './mcstructure.js';
import { BadSchematic, compound, is, isBedrockNbt, root } from './nbt.js';
import { readSponge } from './sponge.js';
import { readStructure } from './structure.js';

/** The regions of a schematic of any format, given its inflated bytes. */
export function regionsOf(bytes: Buffer): Region[] {
  if (isBedrockNbt(bytes)) return readMcstructure(root(bytes, true));
  const outer = root(bytes, false);
  const file = outer.has('Schematic') ? compound(outer.get('Schematic')) : outer;
  if (file.has('Regions')) return readLitematic(file);
  if (file.has('Width') && is(file.get('Blocks'), 'bytes')) return [readMcedit(file)];
  if (file.has('Width') && file.has('Version')) return readSponge(file);
  if (is(file.get('blocks'), 'list')) return [readStructure(file)];
  throw new BadSchematic('unknown');
}

/** Runs a reader of NBT, and turns its faults into refusals that name the file. */
export function orRefusal<Result>(source: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadSchematic)) throw error;
    if (error.fault === 'tooDeep') throw refusal('file.tooDeep', { source, max: MAX_NESTING });
    if (error.fault === 'tooManyBlocks') throw refusal('file.tooManyBlocks', { source, max: MAX_BLOCKS });
    if (error.fault === 'tooManyKinds') throw refusal('list.tooManyKinds', { source, max: MAX_KINDS });
    throw refusal(`file.${error.fault}`, { source });
  }
}
