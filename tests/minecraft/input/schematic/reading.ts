import { bundledBook } from '../../../../src/minecraft/books/bundled.js';
import { readSchematic } from '../../../../src/minecraft/input/file.js';
import { createItemNames } from '../../../../src/minecraft/names/index.js';

export const names = createItemNames(bundledBook('26.2').items);

export const read = (file: Buffer, itemNames = names) => {
  const { census: _, ...list } = readSchematic(file, itemNames, 'hut.x', () => {});
  return list;
};

export const counts = (rows = []) => Object.fromEntries(rows.map(({ item, count }) => [item, count]));

export const itemsIn = (file: Buffer) => counts(read(file).rows);
