import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { readFile } from '../../../src/minecraft/input/file.js';
import { materialListSchema } from '../../../src/minecraft/input/material-list.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { reasonOf } from '../../text/refusals.js';
import { counts, items, names } from './items.js';
import { CSV, JSON_LIST, OWN_CSV, TABLE } from './lists.js';
import { writers } from './schematic-files.mjs';

const read = (bytes: Uint8Array, known = names) => readFile({ name: 'upload', bytes }, known);

it.each([TABLE, CSV, JSON_LIST])('reads a list the same in UTF-16, also after empty lines', (text) => {
  for (const start of ['', '\ufeff', '\n', '\n\n']) {
    expect(read(Buffer.from(start + text, 'utf16le'))).toEqual(read(Buffer.from(text)));
  }
});

it.each([
  ['gbk', '泥土', '橡木木板'],
  ['windows-1251', 'Земля', 'Дубовые доски'],
  ['windows-1250', 'Hlína', 'Dubová prkna ř'],
  ['shift_jis', '土', 'オークの板材'],
])('finds out that a list is in %s', (encoding, dirt, oak_planks) => {
  const file = iconv.encode(`Item,Total\n${dirt},7\n${oak_planks},2\n`, encoding);
  const translated = createItemNames(items, { all: [new Map(Object.entries({ dirt, oak_planks }))] });
  expect(counts(read(file, translated).rows)).toEqual({ dirt: 7, oak_planks: 2 });
  expect(reasonOf(() => read(file))?.key).toBe('list.language');
});

it.each([
  ['file.unknown', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['file.unknown', gzipSync('a log')],
  ['list.noItems', Buffer.alloc(0)],
])('refuses with %s', (key, file) => {
  expect(reasonOf(() => read(file))?.key).toBe(key);
});

const build = {
  palette: ['air', 'stone', 'oak_slab[type=double]'],
  blocks: [0, 1, 2, 2, 1],
  chests: [{ Items: [{ id: 'dirt' }] }],
};
const files = [
  ...Object.entries({ TABLE, CSV, JSON_LIST, OWN_CSV }).map(([kind, text]) => [kind, Buffer.from(text)] as const),
  ...Object.entries(writers).map(([kind, write]) => [kind, write(build)] as const),
  ['gzip', gzipSync(writers['.nbt'](build))] as const,
];
const byte = fc.oneof(fc.nat(12), fc.nat(255));
const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 1, 1, 9, 999), fc.array(byte, { maxLength: 1 })), {
  minLength: 1,
  maxLength: 3,
});

it.each(files)('gives a sound list, or a refusal that names the file, for a damaged %s', (_, file) => {
  fc.assert(
    fc.property(edits, (damage) => {
      const bytes = [...file];
      for (const [at, removed, added] of damage) bytes.splice(at % file.length, removed, ...added);
      const reason = reasonOf(() => materialListSchema.parse(read(Uint8Array.from(bytes))));
      if (reason) expect(reason.values?.source).toBe('upload');
    }),
    { numRuns: 500 },
  );
});
