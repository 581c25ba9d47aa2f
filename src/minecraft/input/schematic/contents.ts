import { boatWoods, entityItems, holdingFields, nestedPaths } from '../../../../data/minecraft/input/blocks.js';
import { potionId } from '../../books/potions.js';
import type { ItemCount } from '../../recipe.js';
import { type Naming, withoutPrefix } from './blocks.js';
import { type Compound, compounds, find, optionalCompound, optionalInteger, optionalString, type Tag } from './nbt.js';

const NO_DETAILS: Compound = new Map();

/** The game has four items for all potions and tipped arrows, where a recipe book has one for each. */
export function brewedItem(item: string, brew: string | undefined): string {
  if (!brew) return item;
  return item === 'tipped_arrow' ? `${brew}_${item}` : potionId(brew, item.replace(/potion$/, ''));
}

function exactItem(item: string, details: Compound): string {
  if (item === 'firework_rocket') {
    const flight = optionalInteger(
      find(details, 'minecraft:fireworks', 'flight_duration') ?? find(details, 'Fireworks', 'Flight'),
    );
    return flight === 2 || flight === 3 ? `${item}_flight_${flight}` : item;
  }
  if (!/^((splash_|lingering_)?potion|tipped_arrow)$/.test(item)) return item;
  const field = 'minecraft:potion_contents';
  const brew = optionalString(find(details, field, 'potion') ?? details.get(field) ?? details.get('Potion'));
  return brewedItem(item, brew && withoutPrefix(brew));
}

export interface HeldStack extends ItemCount {
  readonly data: Compound;
  /** Its `components`, or before 1.20.5 and in Bedrock its `tag`. */
  readonly details: Compound;
  /** Whether it is a shulker box or a bundle with something in it. */
  readonly isFilled: boolean;
}

/** The stack or the stacks in a field, each after those inside it. */
export function* stacksOf(tag: Tag | undefined, naming: Naming, times = 1): Generator<HeldStack> {
  for (const entry of compounds(tag)) {
    // A slot of a `container` component wraps its stack.
    const data = optionalCompound(entry.get('item')) ?? entry;
    const item = naming.item(data);
    const count = times * (optionalInteger(data.get('count') ?? data.get('Count')) ?? 1);
    if (!item || item === 'air' || count <= 0) continue;
    const details = optionalCompound(data.get('components') ?? data.get('tag')) ?? NO_DETAILS;
    let isFilled = false;
    for (const path of details.size > 0 ? nestedPaths : []) {
      for (const inner of stacksOf(find(details, ...path), naming, count)) {
        isFilled = true;
        yield inner;
      }
    }
    yield { item: exactItem(item, details), count, data, details, isFilled };
  }
}

/** The items that a block entity or an entity holds or wears, with those inside them. */
export function* itemsHeld(holder: Compound, naming: Naming): Generator<ItemCount> {
  // From 1.21.5 an armour stand has a field for each part of its body.
  const worn = optionalCompound(holder.get('equipment'))?.values() ?? [];
  for (const tag of [...holdingFields.map((field) => holder.get(field)), ...worn]) yield* stacksOf(tag, naming);
}

/** Until 1.21.2, and in Bedrock, all boats are one entity, with the wood in a field. */
function boatItem(id: string, entity: Compound): string {
  const wood = optionalString(entity.get('Type')) ?? boatWoods[optionalInteger(entity.get('Variant')) ?? 0] ?? 'oak';
  return `${wood}_${wood === 'bamboo' ? id.replace('boat', 'raft') : id}`;
}

/** The item that places an entity. A mob has none. */
export function itemForEntity(entity: Compound): string | undefined {
  const name = optionalString(entity.get('id') ?? entity.get('Id') ?? entity.get('identifier')) ?? '';
  const id = withoutPrefix(name).toLowerCase();
  if (id === 'boat' || id === 'chest_boat') return boatItem(id, entity);
  return /^\w+_(boat|raft)$/.test(id) ? id : entityItems.get(id);
}
