/** Every Java release that is bundled, the oldest first, under its data pack format. */
export const releases: readonly (readonly [format: number, ...versions: string[]])[] = [
  [15, '1.20', '1.20.1'],
  [18, '1.20.2'],
  [26, '1.20.3', '1.20.4'],
  [41, '1.20.5', '1.20.6'],
  [48, '1.21', '1.21.1'],
  [57, '1.21.2', '1.21.3'],
  [61, '1.21.4'],
  [71, '1.21.5'],
  [80, '1.21.6'],
  [81, '1.21.7', '1.21.8'],
  [88, '1.21.9', '1.21.10'],
  [94, '1.21.11'],
  [101, '26.1', '26.1.1', '26.1.2'],
  [107, '26.2'],
  [121, '26.3'],
];

/** The older releases that many servers stay on. */
export const popular = ['26.1', '1.21.11', '1.21.8', '1.21.4', '1.21.1', '1.20.1'];
