import { boatWoods, entityItems, nestingFields } from '../../../../data/minecraft/input/blocks.js';
import { brewedItem } from '../../books/potions.js';
import type { ItemCount } from '../../recipe.js';
import { type Naming, withoutPrefix } from './blocks.js';
import type { Tag } from './nbt.js';

function exactItem(item: string, details: Tag): string {
  if (item === 'firework_rocket') {
    const flight = details.get('minecraft:fireworks', 'Fireworks').get('flight_duration', 'Flight').int;
    return flight === 2 || flight === 3 ? `${item}_flight_${flight}` : item;
  }
  const contents = details.get('minecraft:potion_contents', 'Potion');
  const brew = contents.get('potion').string ?? contents.string;
  return brewedItem(item, brew && withoutPrefix(brew)) ?? item;
}

export interface HeldStack extends ItemCount {
  readonly data: Tag;
  /** Its `components`, or before 1.20.5 and in Bedrock its `tag`. */
  readonly details: Tag;
  /** Whether it is a shulker box or a bundle with something in it. */
  readonly isFilled: boolean;
}

/** The stack or the stacks in a field, each after those inside it. */
export function* stacksOf(tag: Tag, naming: Naming, times = 1): Generator<HeldStack> {
  // A slot of a `container` component wraps its stack.
  for (const data of tag.compounds('item')) {
    const item = naming.item(data);
    const count = times * (data.get('count', 'Count').int ?? 1);
    if (!item || item === 'air' || count <= 0) continue;
    const details = data.get('components', 'tag');
    const holder = details.has('BlockEntityTag') ? details.get('BlockEntityTag') : details;
    let isFilled = false;
    for (const inner of stacksOf(holder.get(...nestingFields), naming, count)) {
      isFilled = true;
      yield inner;
    }
    yield { item: exactItem(item, details), count, data, details, isFilled };
  }
}

/** Loot is rolled when its chest is first opened. Paper may keep the table after that, to refill the chest. */
export const isUnopened = (holder: Tag): boolean => holder.has('LootTable') && holder.get('Items').length === 0;

/** Whether a block is a banner with a pattern or a pot with a sherd. A plain pot may list four bricks. */
export const isDecorated = (block: Tag): boolean =>
  block.get('patterns', 'Patterns').length > 0 ||
  [...block.get('sherds').list()].some(({ string }) => string?.endsWith('sherd'));

/** Until 1.21.2, and in Bedrock, all boats are one entity, with the wood in a field. */
function boatItem(id: string, entity: Tag): string {
  const wood = entity.get('Type').string ?? boatWoods[entity.get('Variant').int ?? 0] ?? 'oak';
  return `${wood}_${wood === 'bamboo' ? id.replace('boat', 'raft') : id}`;
}

/** The item that places an entity. A mob has none. */
export function itemForEntity(entity: Tag): string | undefined {
  const id = withoutPrefix(entity.get('id', 'Id', 'identifier').string ?? '').toLowerCase();
  if (id === 'boat' || id === 'chest_boat') return boatItem(id, entity);
  return /^\w+_(boat|raft)$/.test(id) ? id : entityItems.get(id);
}
