import { bedrockEnchantments, oldJavaEnchantments } from '../../../data/minecraft/input/numbered-enchantments.js';
import { withoutPrefix } from '../input/schematic/blocks.js';
import type { HeldStack } from '../input/schematic/contents.js';
import type { Stack } from './place.js';

/** Until 1.13 a stack's own `Damage` was the wear of these, and the colour or kind of anything else. */
const WEARS_OUT =
  /(^|_)(sword|pickaxe|axe|shovel|hoe|helmet|chestplate|leggings|boots|bow|shield|elytra|shears|fishing_rod|and_steel|a_stick)$/;

function* enchantmentsOf({ data, details }: HeldStack): Generator<[id: string, level: number | undefined]> {
  for (const field of ['minecraft:enchantments', 'minecraft:stored_enchantments']) {
    const component = details.get(field);
    // Until 1.21.5 they lay one level down.
    const levels = component.has('levels') ? component.get('levels') : component;
    for (const [id, level] of levels.fields) if (id.includes(':')) yield [withoutPrefix(id), level.int];
  }
  const numbered = data.has('Name') ? bedrockEnchantments : oldJavaEnchantments;
  for (const entry of ['Enchantments', 'StoredEnchantments', 'ench'].flatMap((at) => [...details.get(at).list()])) {
    const id = entry.get('id').string ?? numbered.get(entry.get('id').int ?? -1) ?? 'unknown';
    yield [withoutPrefix(id).replace(/^sweeping$/, 'sweeping_edge'), entry.get('lvl').int];
  }
}

/** A stack as it is stored: gear keeps its enchantments, its wear and its anvil uses, from any version of the game. */
export function storedStack(held: HeldStack): Stack {
  const { item, count, data, details } = held;
  const stack: Stack = { item, count };
  const oldDamage = data.has('Damage') && WEARS_OUT.test(item) ? data.get('Damage').int : undefined;
  const damage = details.get('minecraft:damage', 'Damage').int ?? oldDamage ?? 0;
  if (damage > 0) stack.damage = damage;
  if (!details.is('compound')) return stack;

  for (const [id, level = 0] of enchantmentsOf(held)) {
    if (level > 0) stack.enchantments = Object.assign(stack.enchantments ?? {}, { [id]: level });
  }
  // Each use of the anvil doubles the cost and adds one.
  const cost = details.get('minecraft:repair_cost', 'RepairCost').int ?? 0;
  if (cost > 0) stack.uses = Math.ceil(Math.log2(cost + 1));
  return stack;
}
