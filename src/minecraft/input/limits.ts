export const MAX_BLOCKS = 100_000_000;
/** Of known items, and again of rows that are skipped. */
export const MAX_KINDS = 2000;
/** The game's own bound on NBT. */
export const MAX_NESTING = 512;
export const MAX_REGIONS = 2000;
