import { trimMaterials } from '../../../data/minecraft/names/groups.js';
import type { Meaning } from '../item-names.js';
import type { Item } from '../recipe.js';

const TEMPLATE = '_armor_trim_smithing_template';
const ARMOUR = /_(?:helmet|chestplate|leggings|boots)$/;

export const isTrimTemplate = (item: string): boolean => item.endsWith(TEMPLATE);
export const isTrimMaterial = (item: string): boolean => trimMaterials.includes(item);

/** The armour may stand before or after the trim, and the material before or after the pattern. */
const TRIMMED = new RegExp(
  '^(?:(?<armour>.+?)(?: with|(?<=helmet|chestplate|leggings|boots)) (?:an? )?)?(?:(?<material>\\w+) )??(?<pattern>\\w+) (?:armou?r )?trim(?:s|med)?' +
    '(?: (?:in|of|with) (?<materialAfter>\\w+))?(?: (?:on )?(?<armourAfter>.+))?$',
);

/**
 * "Iron boots with gold coast trim": the armour, and for each piece a template and the material. The game has no item
 * for trimmed armour, so a plan holds what goes onto the smithing table. `name` is in lower case, without punctuation.
 */
export function trimmedArmour(
  name: string,
  items: ReadonlyMap<string, Item>,
  meaningOf: (name: string) => Meaning | undefined,
): Meaning | undefined {
  const { pattern, armour, armourAfter, material, materialAfter } = TRIMMED.exec(name)?.groups ?? {};
  const template = items.get(`${pattern}${TEMPLATE}`);
  if (!template || (armour && armourAfter) || (material && materialAfter)) return undefined;

  const [armourName, materialName] = [armour ?? armourAfter, material ?? materialAfter];
  const pieces = armourName ? meaningOf(armourName)?.parts : [];
  const colour = items.get(trimMaterials.find((id) => id.split('_')[0] === materialName) ?? '');
  if (!pieces?.every(({ item }) => ARMOUR.test(item.id)) || (materialName && !colour)) return undefined;
  const count = Math.max(pieces.length, 1);
  return { parts: [...pieces, { item: template, count }, ...(colour ? [{ item: colour, count }] : [])] };
}
