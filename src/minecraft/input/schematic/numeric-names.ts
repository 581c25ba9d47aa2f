import { z } from 'zod';
import { colours, oldKinds, oldPotContents, skulls } from '../../../../data/minecraft/input/old-blocks.js';
import { once } from '../../../lib/collections.js';
import { readData } from '../../books/data-file.js';
import { type Block, type Naming, parseBlock, withoutPrefix } from './blocks.js';
import type { Tag } from './nbt.js';

/** By id: its name in 1.12, then what it is today for each data value. A block's values repeat after the last. */
const tableSchema = z.record(z.string(), z.tuple([z.string()], z.string())).transform(
  (table) =>
    new Map<string | number, string[]>(
      Object.entries(table).flatMap(([id, [name, ...kinds]]) => [
        [Number(id), kinds],
        [name, kinds],
      ]),
    ),
);

const tables = once(() =>
  readData(
    'generated/numeric-ids',
    z.object({
      blocks: tableSchema,
      items: tableSchema,
      /** The blocks of 1.13, the first version without numbers. */
      flattened: z.array(z.string()).transform((ids) => new Set(ids)),
    }),
  ),
);

export const isBlockOf112 = (id: string): boolean => tables().blocks.has(id);
export const isBlockOf113 = (id: string): boolean => tables().flattened.has(id);

/** Today's ids of all that an id stood for in 1.12. */
export function kindsOf112(id: string): string[] {
  const states = [...(tables().items.get(id) ?? []), ...(tables().blocks.get(id) ?? [])];
  return [...new Set(states.map((state) => parseBlock(state).id))];
}

/** A mod's name stays as it is. An unknown number gets a namespace, so that no item's name is taken for it. */
const unknownId = (id: string | number): string => (typeof id === 'string' ? id : `id:${id}`);

/** Today's block for a number or name of 1.12 and a data value. */
export function numericBlock(id: string | number, value: number): Block {
  const kinds = tables().blocks.get(id);
  return parseBlock(kinds?.[value % kinds.length] ?? unknownId(id));
}

/** The same for an id that was typed, which may be an item's: `coal:1` is charcoal. */
export function numericBlockOrItem(id: string, value: number): Block {
  const key = /^\d+$/.test(id) ? Number(id) : id;
  const kinds = tables().items.get(key) ?? [];
  const item = kinds.length > 1 ? kinds[value] : !tables().blocks.has(key) && kinds[0];
  return item ? parseBlock(item) : numericBlock(key, value);
}

/** On a tool the data value is wear, not a kind. Items were saved by number until 1.8. */
function numericItem(tag: Tag, value: Tag): string | undefined {
  const id = tag.string === undefined ? tag.int : withoutPrefix(tag.string);
  if (id === undefined) return undefined;
  const kinds = tables().items.get(id);
  return kinds?.[value.int ?? 0] ?? kinds?.[0] ?? unknownId(id);
}

const kindsOf = (id: string): typeof oldKinds => oldKinds.filter(({ blocks }) => blocks.includes(id));

/** Whether a block has a property that tells its kind, as only blocks of before 1.13 do. */
export const hasOldKind = ({ id, properties }: Block): boolean =>
  kindsOf(id).some(({ property }) => property !== 'axis' && properties.has(property));

/** The properties that tell a block's kind give its data value back. The rest, such as `half`, kept their meaning. */
function namedBlock({ id, properties }: Block): Block {
  const plant = id === 'flower_pot' ? (properties.get('contents') ?? 'empty') : 'empty';
  if (plant !== 'empty') return { id: `potted_${oldPotContents.get(plant) ?? plant}`, properties };
  const value = kindsOf(id).reduce(
    (sum, { property, values }) => sum + (values.get(properties.get(property) ?? '') ?? 0),
    0,
  );
  const today = numericBlock(id, value);
  return { id: today.id, properties: new Map([...today.properties, ...properties]) };
}

/** Bedrock shares these fields with the Java Edition of before 1.13. A banner's colours run backwards. */
export function colouredByEntity({ id }: Block, entity: Tag): string | undefined {
  const pick = (kinds: readonly string[], field: string, suffix = ''): string | undefined =>
    kinds[entity.get(field).int ?? -1]?.concat(suffix);
  if (id.endsWith('_bed')) return pick(colours, 'color', '_bed');
  if (id.endsWith('_banner')) return pick(colours.toReversed(), 'Base', '_banner');
  return /^skeleton_(wall_)?skull$/.test(id) ? pick(skulls, 'SkullType') : undefined;
}

function idFromEntity(block: Block, entity: Tag): string | undefined {
  if (!/^(flower_pot$|potted_)/.test(block.id)) return colouredByEntity(block, entity);
  const plant = numericItem(entity.get('Item'), entity.get('Data'));
  if (plant === undefined) return undefined;
  return plant === 'air' || plant === '' ? 'flower_pot' : `potted_${plant}`;
}

const item = (stack: Tag): string | undefined => numericItem(stack.get('id'), stack.get('Damage'));

/** For the block states of 1.8 to 1.12. */
export const namingOf112: Naming = { block: namedBlock, item, idFromEntity };
