import type { Region } from './blocks.js';
import { readLitematic } from './litematic.js';
import { readMcedit } from './mcedit.js';
import { readMcstructure } from './mcstructure.js';
import { BadSchematic, isBedrockNbt, root } from './nbt.js';
import { readSponge } from './sponge.js';
import { readStructure } from './structure.js';

/** The regions of a schematic of any format, given its inflated bytes. */
export function regionsOf(bytes: Buffer): Region[] {
  const outer = root(bytes);
  if (isBedrockNbt(bytes)) return readMcstructure(outer);
  const file = outer.has('Schematic') ? outer.get('Schematic') : outer;
  if (file.has('Regions')) return readLitematic(file);
  if (file.has('Width') && file.get('Blocks').is('bytes')) return [readMcedit(file)];
  if (file.has('Width') && file.has('Version')) return [readSponge(file)];
  if (file.get('blocks').is('list')) return [readStructure(file)];
  throw new BadSchematic('file.unknown');
}
