import { renamedIn114, renamedSince113 } from '../../../../data/minecraft/input/old-blocks.js';
import { type Block, type Naming, withoutPrefix } from './blocks.js';
import type { Tag } from './nbt.js';
import { hasOldKind, isBlockOf112, isBlockOf113, namingOf112 } from './numeric-names.js';

/** DataVersions: the last snapshot with numeric ids, and the first with the stone slab and signs of 1.14. */
export const LAST_NUMERIC_VERSION = 1450;
const FIRST_OF_114 = 1802;

function namingWith(renamed: ReadonlyMap<string, string>): Naming {
  const rename = (id: string): string => renamed.get(id) ?? id;
  function item(stack: Tag): string | undefined {
    // Converters rename a file's blocks, but not the items in its chests, which show their age by this field.
    if (stack.has('Damage')) return namingOf112.item(stack);
    const id = stack.get('id').string;
    return id && rename(withoutPrefix(id));
  }
  return { block: ({ id, properties }) => ({ id: rename(id), properties }), item };
}

const namingOfToday = namingWith(renamedSince113);
const namingOf113 = namingWith(new Map([...renamedSince113, ...renamedIn114]));

const isSurelyOld = (block: Block): boolean =>
  isBlockOf112(block.id) &&
  (!isBlockOf113(block.id) || hasOldKind(block) || (block.id === 'grass' && block.properties.has('snowy')));

function isSurelyNew({ id, properties }: Block): boolean {
  const hasNewProperty = (id === 'snow' && properties.has('layers')) || (id === 'stone_slab' && properties.has('type'));
  return !id.includes(':') && (!isBlockOf112(id) || hasNewProperty || properties.has('waterlogged'));
}

/** Above 0 where most of the names that tell are of before 1.13, and below 0 where most are later. */
const ageOf = (palette: readonly Block[]): number =>
  palette.filter(isSurelyOld).length - palette.filter(isSurelyNew).length;

/**
 * The names that a file's DataVersion stands for. Some converters stamp that of 1.12 on today's names, and the first
 * structure files have none, so in those cases the palette decides where it can.
 */
export function javaNaming(palette: readonly Block[], dataVersion: number | undefined): Naming {
  if (dataVersion === undefined) return ageOf(palette) > 0 ? namingOf112 : namingOfToday;
  if (dataVersion <= LAST_NUMERIC_VERSION) return ageOf(palette) >= 0 ? namingOf112 : namingOfToday;
  return dataVersion < FIRST_OF_114 ? namingOf113 : namingOfToday;
}

/** Sponge's version 1 has no DataVersion. WorldEdit wrote it for 1.13, and other tools before and since. */
export function namingOfUndated(palette: readonly Block[]): Naming {
  if (ageOf(palette) > 0) return namingOf112;
  return palette.every(({ id }) => id.includes(':') || isBlockOf113(id)) ? namingOf113 : namingOfToday;
}
