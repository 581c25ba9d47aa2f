/** The English words of Minecraft's lists. A string holds one word or phrase, or several parted by commas. */
export const en = {
  words: {
    // Amounts
    stack: 'stack, stacks, stax, stk, stks, st, stx, s',
    shulker: 'shulker, shulkers, sb, sbs',
    /** These and chests are items as well as units. */
    box: 'box, boxes, shulker box, shulker boxes, shulkerbox, shulkerboxes',
    chest: 'chest, chests, single chest, single chests, barrel, barrels',
    doubleChest: `double chest, double chests, doublechest, doublechests, large chest, large chests, largechest,
      largechests, dc, dcs, dub, dubs`,
    /** The singular, which needs no number. */
    oneStack: 'stack',
    oneContainer: 'shulker, shulker box, box, chest, double chest, barrel',
    single: 'pc, pcs, piece, pieces, item, items, unit, units, each, ea',
    block: 'block, blocks',
    a: 'a, an',
    half: 'half, a half',
    /** After a number, these add a half to it. */
    andHalf: 'and a half',
    quarter: 'quarter, quarters',
    pair: 'pair, pairs',
    wornInPairs: 'shears, boots, leggings, pants, elytra',
    full: 'full',
    of: 'of, full of, worth of',
    /** "6 stacks of 16" */
    beforeStackSize: 'of',
    and: 'and, plus',
    or: 'or',
    /** Between the ends of a range. */
    to: 'to',
    about: 'about, around, approx, approx., approximately, roughly, at least, up to, min, min., minimum',
    orMore: 'or more, or so, ish',
    /** These stand where an amount would, and give none. */
    vague: `some, a few, a lot of, lots of, several, many, plenty of, enough, all, all the, all of the, all my,
      half the, half of the, most of the, the rest of the`,
    each: 'each, per, every, apiece',
    max: 'max, maximum',
    theRest: 'rest, the rest',

    // Rows
    /** Words that go on from a number, so that no row ends at them. */
    joining: 'minus, for, into, with',
    /** Before and after a row, to no effect. */
    opening: `need, needs, have, want, bring, get, also, still, i, we, you, i'll, we'll, you'll, will, optional`,
    closing: 'needed, required, optional, minimum, please, pls, thanks',
    /** These start a remark. */
    purpose: 'for, to, if',
    /** These start one that goes on with a number: "20 iron to make 4 hoppers". */
    countedPurpose: `for, for the, for all, for my, for our, for about, for making, for crafting, to make, to craft,
      to build, to get, to smelt, to fill, to fuel, to power, if you have, if you want`,
    example: 'eg, e.g., e.g, like, such as, preferably, ideally, i use, i used',
    /** "Iron: 64 ingots" */
    form: 'ingot, ingots, nugget, nuggets, bucket, buckets, log, logs, plank, planks',
    /** Names that start like a unit. */
    likeUnit: 'item frame, item frames, block of, shulker shell, shulker shells, shulker spawn',

    // Headings in a list
    stage: 'layer, step, part, floor, level, phase, stage',
    /** After the digit of "2nd floor". */
    ordinal: 'st, nd, rd, th',
    layers: 'layers, from, from layer',
    buildingPart: `roof, walls, floor, floors, ceiling, foundation, base, windows, interior, exterior, decoration,
      decorations, details, tower, block distribution`,
    owned: 'have, got, owned, in stock, available, stock, in storage, on hand',
    /** As `owned`, but not over a column. */
    done: 'done, placed, collected, gathered, brought, delivered, inventory',
    /** What a log says of a row that left the chests. A row that is only "taken" may be claimed. */
    withdrawn: 'withdraw, withdrawal, withdrawals, withdrawn, withdrew, took, taken out, out, removed, used, spent',
    /** These, or `done`, are all that a ticked cell of a sheet holds. */
    ticked: 'true, yes, x, complete, completed, finished',
    aroundOwned: "what, i, we, i've, we've, already, so far",
    needed: 'need, needs, needed, want, wanted, missing, require, required, to get, to go, to do, todo',
    left: 'remaining',
    subtotal: 'subtotal, subtotals, sub total, sub-total',
    total: 'total, totals, in total, sum, altogether, overall, combined',
    grandTotal: 'grand total, grand totals',
    /** These head a total only when they stand alone. */
    summary: `all, everything, summary, in all, all in all, all layers, all floors, all parts, all together, together,
      whole build, shopping list`,
    /** Beside a heading's own word, to no effect. */
    headingFiller: 'in, of, for, no, number, full, amounts, list, above, the above',

    // Headings of columns, the best first
    idColumn: 'id, item id, block id',
    nameColumn:
      'item, items, item name, name, material, materials, block, blocks, block type, resource, resources, ingredient',
    totalColumn: 'total',
    amountColumn: 'count, amount, quantity, qty, amt, number of blocks, number of items, need, needed, required',
    unitColumn: 'unit, units, uom, measure',
    restColumn: 'rest, remainder, extra, extra items, loose, loose items, singles, items, blocks',
    kindColumn: 'color, colour, variant, wood, wood type, enchantments, enchantment, enchants',
    dataColumn: 'data, data value, meta, metadata, damage',
    categoryColumn: 'type',
    gatheredColumn: 'collected, gathered, obtained, stored, brought, delivered, done, placed, balance',
    missingColumn: 'missing',
    timesColumn: 'times, multiplier, copies, repeats',
    priceColumn: 'price, prices, cost, costs',

    // In options
    /** In `have`, all that is stored. */
    storage: 'storage',
    own: 'my, our, the',
    farm: 'farm, farms',
    fuel: 'fuel, the fuel',
    /** Around the corners of an area. */
    corner: 'from, to',

    // Edits
    add: 'add, plus, another, an extra, an additional',
    more: 'more, extra, spare',
    remove: 'remove, minus, subtract, delete, drop, no, no more, without',
    minus: 'minus',
    fewer: 'fewer, less',
    swap: 'swap, replace, change, switch, convert, turn, set, use',
    /** Between the sides of a swap. The first kind needs no verb. */
    becomes: 'to, into',
    swappedFor: 'for, with, by, out for',
    insteadOf: 'instead of, in place of, rather than',
    the: 'the, all, all the, all of the',
    wood: 'wood',
    planks: 'planks',

    // Names
    double: 'double, large, big',
    set: 'set, sets, suit, suits, kit, kits, complete',
    tools: 'tools, tool set, tool sets, tool kit, tool kits',
    armour: 'armor, armors, armour, armours',
    /** A set's material is known by one of these. */
    gear: 'boots, sword',
    beacon: 'beacon, beacons',
    withPyramid: 'with pyramid, with pyramids, with a pyramid, with its pyramid, with base, fully powered, maxed',
    aroundBeacon: 'pyramid, power, powered, size, sized, from, made, with',
    wooden: 'wood, wooden',
    coloured: 'colored, coloured, dyed',
    /** Around a name, to no effect. */
    beforeName: `any, any kind, any kind of, any type, any type of, any sort, any sort of, any color, any color of,
      any colour, any colour of, normal, regular, standard, plain, empty, extra, spare, more, solid, opaque, temporary,
      piece of, pieces of`,
    afterName: `any, any kind, any type, any sort, any color, any colour, any wood, of choice, of your choice, piece,
      pieces, item, items`,

    // Potions and rockets
    potion: 'potion, potions, pot, pots',
    arrow: 'arrow, arrows',
    rocket: 'rocket, rockets, firework, fireworks',
    splash: 'splash',
    lingering: 'lingering',
    long: 'long, extended',
    strong: 'strong, enhanced',
    level: 'level, lvl, tier, flight, duration',
    potionFiller: 'of, the, tipped',
    lasting: 'for, lasting',
    minutes: 'm, min, mins, minute, minutes',
    seconds: 's, sec, secs, second, seconds',
  },

  numbers: {
    1: 'one',
    2: 'two',
    3: 'three',
    4: 'four',
    5: 'five',
    6: 'six, half a dozen, half dozen, a half dozen',
    7: 'seven',
    8: 'eight',
    9: 'nine',
    10: 'ten',
    11: 'eleven',
    12: 'twelve',
    13: 'thirteen',
    14: 'fourteen',
    15: 'fifteen',
    16: 'sixteen',
    17: 'seventeen',
    18: 'eighteen',
    19: 'nineteen',
    20: 'twenty',
    30: 'thirty',
    40: 'forty',
    50: 'fifty',
    60: 'sixty',
    70: 'seventy',
    80: 'eighty',
    90: 'ninety',
  },
  /** These multiply the number before them. */
  groups: { 2: 'pair, pairs, couple', 12: 'dozen, dozens', 100: 'hundred, hundreds', 1000: 'thousand' },
  /** A number and its unit in one word. */
  contractions: { 'half-stack': 'half stack', 'half-shulker': 'half shulker' },

  /** What older versions and players call an item, where only one item can be meant. */
  nicknames: {
    ancient_debris: 'debris',
    bookshelf: 'bookcase',
    bricks: 'brick block',
    cactus: 'cacti',
    chest_minecart: 'minecart chest, chest cart, minecart with a chest',
    clay: 'clay block',
    cobbled_deepslate: 'cobblestone deepslate, deepslate cobblestone',
    cobblestone: 'cobblestone block',
    cobweb: 'web, spider web',
    cooked_porkchop: 'cooked pork',
    crafter: 'autocrafter',
    crafting_table: 'workbench, crafting bench',
    daylight_detector: 'daylight sensor',
    dirt: 'dirt block',
    dirt_path: 'path, path block',
    dried_kelp_block: 'kelp block',
    enchanted_golden_apple: 'god apple, notch apple, egap, enchanted gapple',
    enchanting_table: 'enchantment table, enchant table',
    ender_chest: 'echest',
    ender_pearl: 'pearl, epearl',
    experience_bottle: 'xp bottle, exp bottle, bottle of enchanting',
    firework_rocket: 'firework, rocket',
    flint_and_steel: 'flint n steel, flint steel',
    glass: 'glass block',
    glass_bottle: 'bottle, empty bottle',
    glass_pane: 'pane',
    glistering_melon_slice: 'glistering melon',
    glowstone: 'glowstone block',
    gold_ingot: 'gold bar',
    golden_apple: 'gapple, gap',
    golden_carrot: 'gcarrot',
    gravel: 'gravel block',
    hay_block: 'hay, wheat block',
    heavy_weighted_pressure_plate: 'iron pressure plate',
    hopper_minecart: 'minecart hopper, hopper cart, minecart with a hopper, minecarts with hoppers',
    lapis_block: 'lapis lazuli block, block of lapis',
    lapis_lazuli: 'lapis',
    light_weighted_pressure_plate: 'gold pressure plate',
    melon: 'melon block',
    nether_bricks: 'nether brick block',
    netherite_upgrade_smithing_template: 'netherite upgrade, netherite template, netherite upgrade template',
    observer: 'observer block',
    obsidian: 'obby, obsidian block',
    powered_rail: 'power rail, booster rail',
    quartz: 'quartz crystal',
    quartz_block: 'nether quartz block',
    redstone: 'redstone powder, redstone wire',
    redstone_lamp: 'lamp',
    sand: 'sand block',
    scaffolding: 'scaffold',
    snow: 'snow layer',
    spawner: 'mob spawner',
    stone: 'stone block',
    sugar_cane: 'reed',
    target: 'target block',
    torch: 'wall torch',
    totem_of_undying: 'totem',
    trapped_chest: 'trap chest',
    wither_skeleton_skull: 'wither skull, wither head',
    writable_book: 'book quill',
  },
  /** General words, and the plain item that each is taken for. The reply says so. Kinds of wood and colours need no entry. */
  generalWords: {
    iron_ingot: 'iron',
    gold_ingot: 'gold',
    copper_ingot: 'copper',
    netherite_ingot: 'netherite',
    oak_log: 'wood',
    oak_fence_gate: 'gate',
    oak_slab: 'half slab',
    white_stained_glass: 'colored glass, coloured glass',
    cobblestone: `building block, solid block, opaque block, full block, any block, temporary block,
      filler block, block of choice, block of your choice, block of any kind, non flammable block`,
    cobblestone_wall: 'wall, stone wall',
    water_bucket: 'water, water source',
    lava_bucket: 'lava, lava source',
    milk_bucket: 'milk',
    powder_snow_bucket: 'powder snow, powdered snow',
    wheat_seeds: 'seeds',
    slime_ball: 'slime',
    moss_block: 'moss',
    magma_block: 'magma',
    poppy: 'flower',
  },
  /** Words that fit items too different to take one without asking, and the one to offer first. */
  usualMeanings: {
    iron_pickaxe: 'pickaxe, pick',
    iron_axe: 'axe',
    iron_shovel: 'shovel, spade',
    iron_hoe: 'hoe',
    iron_sword: 'sword',
    iron_helmet: 'helmet',
    iron_chestplate: 'chestplate, armor',
    iron_leggings: 'leggings',
    iron_boots: 'boots',
    iron_ingot: 'ingot',
    cobblestone: 'block',
    shulker_box: 'shulker',
    honey_block: 'honey',
    amethyst_shard: 'amethyst',
    pointed_dripstone: 'dripstone',
    ender_eye: 'eye',
    bread: 'food',
    cod: 'fish',
    brown_mushroom: 'mushroom',
    coal: 'fuel',
  },
  /** Words that are spelt or said another way, in British English or in older versions, and the game's word today. */
  respellings: {
    grey: 'gray',
    armour: 'armor',
    chiselled: 'chiseled',
    oxidised: 'oxidized',
    sulphur: 'sulfur',
    watermelon: 'melon',
    cobble: 'cobblestone',
    'pottery shard': 'pottery sherd',
    'hardened clay': 'terracotta',
    'stained clay': 'terracotta',
    gold: 'golden',
    wood: 'wooden',
    'half slab': 'slab',
    panel: 'pane',
    gate: 'fence gate',
    dia: 'diamond',
    neth: 'netherite',
    rs: 'redstone',
    skulk: 'sculk',
    helm: 'helmet',
    pick: 'pickaxe',
    legs: 'leggings',
    pants: 'leggings',
    chain: 'chainmail',
  },
  /** What players call a potion's effect, and what the potion's own name calls it. */
  effects: {
    speed: 'swiftness',
    'jump boost': 'leaping',
    health: 'healing',
    'instant health': 'healing',
    'instant damage': 'harming',
    'fire res': 'fire resistance',
    regen: 'regeneration',
    invis: 'invisibility',
    'turtle master': 'the turtle master',
  },
  /** Only for a language whose item names are not bundled. */
  woods: {},
};

/** How players put a name together, and how the game does. */
export const rephrasings: readonly (readonly [players: RegExp, game: string])[] = [
  // Before 1.13 the game said "Spruce Wood Stairs".
  [/(?<=[a-z][ _])wood(?:en)?[ _](?=[a-z])/i, ''],
  // Things are often called after their block: "oak plank slabs", "stone bricks wall".
  [/(?: planks?|(?<=brick|tile)s)(?= (?:slab|stair|wall|fence))/i, ''],
  // A block is also called after what is packed into it: "iron ingot blocks", "slimeball blocks".
  [/(?: ingots?| dust| ?balls?| meal| slices?| cream)(?= blocks?$)/i, ''],
  [/(?<=[a-z] )(?<!stained )(?=glass)/i, 'stained '],
  // "buckets of water" are water buckets, but "chests of copper" are an amount of it.
  [/^(?!chest|shulker)([a-z]+) of ([a-z ]+)$/i, '$2 $1'],
];

type Tables = Exclude<keyof typeof en, 'words'>;

/** Another language gives the words that it has. All languages are understood at once, so shared words stand only once. */
export type ListWords = { words: Partial<typeof en.words> } & Partial<Record<Tables, Record<string, string>>>;
