import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { bundledItems, bundledVersions } from '../../../src/minecraft/books/bundled.js';
import { emojiName, itemEmojis } from '../../../src/views/icons/emojis.js';
import { iconFileOf, openIconFiles } from '../../../src/views/icons/files.js';

const emojis = itemEmojis();

async function pixelsOf(png: Buffer) {
  const image = await loadImage(png);
  const ctx = createCanvas(image.width, image.height).getContext('2d');
  ctx.drawImage(image, 0, 0);
  return new Uint32Array(ctx.getImageData(0, 0, image.width, image.height).data.buffer);
}

test('every item of every bundled book has an emoji of its own, within Discord’s rules', () => {
  const items = new Set(bundledVersions.flatMap((version) => [...bundledItems(version).keys()]));
  const names = new Set(emojis.map(({ name }) => name));
  expect([...items].filter((item) => !names.has(emojiName(item)))).toEqual([]);
  expect([...names].filter((name) => !/^\w{2,32}$/.test(name))).toEqual([]);
  expect(names.size).toBe(emojis.length);
  expect(names.size).toBeLessThanOrEqual(2000);
});

test('the crafting grid’s empty slot is a square with a clear border', async () => {
  const pixels = await pixelsOf(await emojis.find(({ name }) => name === 'empty_slot').png());
  expect([pixels[0] >>> 24, pixels[64 * 128 + 64] >>> 24]).toEqual([0, 255]);
});

test('a potion has its own icon, and nothing has one without the package', () => {
  expect(iconFileOf('healing_potion')).not.toBe(iconFileOf('poison_potion'));
  expect([iconFileOf('create:stone'), iconFileOf('constructor')]).toEqual([undefined, undefined]);
  expect(openIconFiles('./not-installed')('stone')).toBeUndefined();
});

test('names stay as operators have uploaded them', () => {
  expect(emojiName('oak_log')).toBe('oak_log');
  expect(emojiName('netherite_upgrade_smithing_template')).toBe('netherite_upgrade_smithin_79c8b3');
});

test('each pixel of an icon becomes a sharp square of four by four', async () => {
  const small = await pixelsOf(readFileSync(iconFileOf('iron_pickaxe')));
  const large = await pixelsOf(await emojis.find(({ name }) => name === 'iron_pickaxe').png());
  const expected = Uint32Array.from({ length: 128 * 128 }, (_, at) => small[(at >> 9) * 32 + ((at % 128) >> 2)]);
  expect(new Set(small).size).toBeGreaterThan(4);
  expect(large).toEqual(expected);
});
