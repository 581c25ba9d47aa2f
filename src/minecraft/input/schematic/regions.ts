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
