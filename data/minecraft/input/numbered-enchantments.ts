/** Consecutive numbers from `first`, for these names. */
const from = (first: number, names: string): [number, string][] =>
  names.split(/\s+/).map((name, at) => [first + at, name]);

const PROTECTIONS = 'protection fire_protection feather_falling blast_protection projectile_protection';

/** Java Edition saved an enchantment as a number until 1.13. */
export const oldJavaEnchantments: ReadonlyMap<number, string> = new Map([
  ...from(0, `${PROTECTIONS} respiration aqua_affinity thorns depth_strider frost_walker binding_curse`),
  ...from(16, 'sharpness smite bane_of_arthropods knockback fire_aspect looting sweeping_edge'),
  ...from(32, 'efficiency silk_touch unbreaking fortune'),
  ...from(48, 'power punch flame infinity'),
  ...from(61, 'luck_of_the_sea lure'),
  ...from(70, 'mending vanishing_curse'),
]);

/** Bedrock Edition still does, with other numbers. */
export const bedrockEnchantments: ReadonlyMap<number, string> = new Map(
  from(
    0,
    `${PROTECTIONS} thorns respiration depth_strider aqua_affinity sharpness smite bane_of_arthropods knockback
    fire_aspect looting efficiency silk_touch unbreaking fortune power punch flame infinity luck_of_the_sea lure
    frost_walker mending binding_curse vanishing_curse impaling riptide loyalty channeling multishot piercing
    quick_charge soul_speed swift_sneak wind_burst density breach lunge`,
  ),
);
