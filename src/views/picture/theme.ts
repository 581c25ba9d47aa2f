/** One pixel of the game’s interface. */
export const PIXEL = 4;
/** Icons are only ever enlarged by a whole number. */
export const ICON = 32;
export const SLOT = 2 * ICON + 2 * PIXEL;
export const PADDING = 24;
export const GAP = 12;
export const SLOTS_ACROSS = 9;
export const INNER_WIDTH = SLOTS_ACROSS * SLOT;
/** About twice the width at which a phone shows it. */
export const WIDTH = INNER_WIDTH + 2 * PADDING;

export const sizes = { title: 40, heading: 30, name: 30, sheet: 26, note: 25, stacks: 20 };

/** The colours of the game's inventory and, for the tree, of its advancements screen. */
export const colours = {
  outline: '#000000',
  panel: '#c6c6c6',
  light: '#ffffff',
  shade: '#555555',
  slot: '#8b8b8b',
  slotShade: '#373737',
  ink: '#1e1e1e',
  softInk: '#404040',
  night: '#26262b',
  branch: '#9a9aa2',
  gold: '#d9a21b',
  goldLight: '#ffe27a',
  goldShade: '#7d5606',
  flame: '#f2690d',
  station: '#c4c4cc',
  surplus: '#6ff06f',
  covered: '#6fe3f5',
  farmed: '#ffc078',
  cut: '#ffa3a3',
};

export type Bevel = readonly [face: string, topLeft: string, bottomRight: string];

export const bevels = {
  raised: [colours.panel, colours.light, colours.shade],
  sunken: [colours.slot, colours.slotShade, colours.light],
  golden: [colours.gold, colours.goldLight, colours.goldShade],
  night: [colours.night, colours.outline, colours.light],
} satisfies Record<string, Bevel>;
