import { z } from 'zod';
import * as bedrock from '../../../../data/minecraft/input/bedrock-blocks.js';
import { colours, renamedSince113, skulls } from '../../../../data/minecraft/input/old-blocks.js';
import { once } from '../../../lib/collections.js';
import { readData } from '../../books/data-file.js';
import { brewedItem } from '../../books/potions.js';
import { FACES } from './block-items.js';
import { type Block, type Naming, parseBlock, readBlock, withoutPrefix } from './blocks.js';
import type { Tag } from './nbt.js';
import { colouredByEntity } from './numeric-names.js';

const entrySchema = z.union([z.string(), z.object({ by: z.array(z.string()), to: z.record(z.string(), z.string()) })]);
const generated = once(
  () => new Map(Object.entries(readData('generated/bedrock-ids', z.record(z.string(), entrySchema)))),
);

/** The states that change how many items a block takes, as Java's properties. */
function* javaProperties({ id, properties: states }: Block): Generator<[string, string]> {
  if (states.get('upper_block_bit') === '1' || states.get('sea_grass_type') === 'double_top') yield ['half', 'upper'];
  if (states.get('head_piece_bit') === '1') yield ['part', 'head'];
  if (id === 'turtle_egg') yield ['eggs', String(bedrock.turtleEggs.indexOf(states.get('turtle_egg_count') ?? '') + 1)];
  yield ['level', states.get('liquid_depth') ?? '0'];
  for (const [block, state, property] of bedrock.countingStates)
    if (block.test(id)) yield [property, String(Number(states.get(state)) + 1)];
  // Only the number of faces matters, not which bit is which.
  const faces = Number(states.get('multi_face_direction_bits') ?? states.get('vine_direction_bits'));
  for (const [bit, face] of FACES.entries()) if (faces & (1 << bit)) yield [face, 'true'];
}

/** For blocks that are newer than the tables. */
const byPattern = (id: string): string =>
  id.replace(/^(\w+)_double_slab$/, '$1_slab[type=double]').replace(/^(\w+)_standing_sign$/, '$1_sign');

function javaState({ id, properties }: Block): string {
  const isFilled = id === 'cauldron' && Number(properties.get('fill_level')) > 0;
  if (isFilled) return `${properties.get('cauldron_liquid') ?? 'water'}_cauldron`;
  for (const entry of [bedrock.blocks.get(id), generated().get(id)]) {
    if (typeof entry === 'string') return entry;
    const key = entry?.by.map((state) => properties.get(state) ?? '').join();
    const [, state] = Object.entries(entry?.to ?? {}).find(([values]) => values === key) ?? [];
    if (state) return state;
  }
  return byPattern(id);
}

function block(given: Block): Block {
  // Until 1.18.30 some ids were in camel case.
  const named = { ...given, id: given.id.replace(/(?<=^[a-zA-Z]+)[A-Z]/g, (letter) => `_${letter.toLowerCase()}`) };
  const { id, properties } = parseBlock(javaState(named));
  return { id: renamedSince113.get(id) ?? id, properties: new Map([...properties, ...javaProperties(named)]) };
}

/** Today's Java block or item for an id that was typed. */
export function fromBedrock(typed: Block): Block {
  const { id, properties } = block(typed);
  return { id: bedrock.items.get(typed.id) ?? id, properties };
}

function item(stack: Tag): string | undefined {
  const name = withoutPrefix(stack.get('Name').string ?? '');
  const value = stack.get('Damage').int ?? 0;
  if (name === 'bed') return `${colours[value]}_bed`;
  if (name === 'banner') return `${colours.toReversed()[value]}_banner`;
  if (name === 'empty_map' && value === 2) return 'locator_map';
  if (name === 'skull') return skulls[value];
  if (name === 'arrow' && value > 0) return brewedItem('tipped_arrow', bedrock.potions[value - 1]) ?? 'tipped_arrow';
  if (/^(splash_|lingering_)?potion$/.test(name)) return brewedItem(name, bedrock.potions[value]) ?? name;
  // An item that places a block carries that block's states, which tell an old id's kind.
  const placed = stack.get('Block');
  const properties = placed.is('compound') ? readBlock(placed).properties : new Map<string, string>();
  return bedrock.items.get(name) ?? block({ id: name, properties }).id;
}

function idFromEntity(placed: Block, entity: Tag): string | undefined {
  const plant = entity.get('PlantBlock');
  if (placed.id !== 'flower_pot' || !plant.is('compound')) return colouredByEntity(placed, entity);
  const { id } = block(readBlock(plant));
  return id === 'air' ? undefined : `potted_${id}`;
}

export const bedrockNaming: Naming = { block, item, idFromEntity };
