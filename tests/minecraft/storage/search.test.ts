import { expect, test } from 'vitest';
import { matching } from '../../../src/minecraft/storage/search.js';
import { names } from '../input/schematic/reading.js';

const STORED = `oak_slab cherry_slab stone_slab oak_door iron_door oak_trapdoor oak_log stripped_birch_log red_concrete
  red_concrete_powder iron_ingot iron_block`.split(/\s+/);

test.each([
  ['slabs', 'oak_slab cherry_slab stone_slab'],
  ['wooden slabs', 'oak_slab cherry_slab'],
  ['oak slab', 'oak_slab'],
  ['door', 'oak_door iron_door'],
  ['logs', 'oak_log stripped_birch_log'],
  ['concrete', 'red_concrete'],
  ['iron', 'iron_ingot'],
])('“%s” finds %s', (text, found) => {
  const isWanted = matching(names, text);
  expect(STORED.filter((item) => isWanted({ item, count: 1 })).join(' ')).toBe(found);
});
