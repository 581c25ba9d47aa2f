// Writes the region files of the playground's storage example: a small hall, and the same hall after a delivery.
import { writeFileSync } from 'node:fs';
import { box, chest, region, stack } from '../tests/minecraft/storage/world-files.mjs';

const stacks = (id, count) => Array(count).fill(stack(id, 64));
const pickaxe = stack('diamond_pickaxe', 1, {
  'minecraft:damage': 212,
  'minecraft:enchantments': { 'minecraft:efficiency': 4 },
});

const hall = [
  chest([20, 64, 35], [...stacks('iron_ingot', 1), stack('iron_block', 5), stack('redstone', 40)]),
  chest([21, 64, 35], [box([...stacks('spruce_log', 1), stack('iron_ingot', 30)]), pickaxe]),
  chest([24, 65, 35], stacks('cobblestone', 6), 'barrel'),
  chest([20, 63, 35], [stack('iron_ingot', 41)], 'hopper'),
];
const delivery = chest([26, 64, 35], [...stacks('raw_iron', 2), ...stacks('sand', 1)]);

writeFileSync('src/playground/page/hall.mca', region(hall).bytes);
writeFileSync('src/playground/page/hall-later.mca', region([...hall, delivery]).bytes);
