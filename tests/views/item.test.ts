import { expect, it } from 'vitest';
import { bundledBook } from '../../src/minecraft/books/bundled.js';
import { createBook } from '../../src/minecraft/books/create-book.js';
import { itemInfo } from '../../src/minecraft/item-info.js';
import { createItemNames } from '../../src/minecraft/names/index.js';
import { translators } from '../../src/text/translator.js';
import { splitCustomId } from '../../src/views/custom-id.js';
import { itemByKey, itemListView, itemView } from '../../src/views/item/item-view.js';
import { originText, whereToFindText } from '../../src/views/item/origins.js';
import { asPlainText } from '../../src/views/text.js';
import { problemsOf, sent, textOf } from '../support/cards.js';

const wordingOf = (book, t = translators.en) => ({
  t,
  game: { ref: book.version, book, names: createItemNames(book.items) },
});
const java = wordingOf(bundledBook('26.2'));
const bedrock = wordingOf(bundledBook('bedrock-26.30'));

it('keeps the first reply for every item short, and Discord accepts each view', () => {
  for (const item of java.game.book.items.keys()) {
    const info = itemInfo(java.game.book, item);
    const first = itemView(java, info, false);
    const cards = [first, itemListView(java, info, 'ways', 0), itemListView(java, info, 'uses', 99)];
    expect(
      cards.flatMap((card) => problemsOf(card)),
      item,
    ).toEqual([]);
    expect(textOf(first).split('\n').length, item).toBeLessThanOrEqual(16);
  }
});

it('marks each drop and tool as Java’s in Bedrock, and offers no trade there', () => {
  for (const item of ['gunpowder', 'elytra', 'raw_iron', 'glass', 'paper']) {
    const { origins, buyers } = itemInfo(bedrock.game.book, item);
    const marked = origins.map((origin) => originText(bedrock, origin).includes('in Java Edition'));
    expect(marked).toEqual(origins.map(({ kind }) => kind !== 'recipe'));
    expect([...buyers, ...origins.filter(({ kind }) => kind === 'trade')]).toEqual([]);
  }
  expect(textOf(itemView(bedrock, itemInfo(bedrock.game.book, 'glass'), false))).toContain(
    'Silk Touch · in Java Edition',
  );
});

it.each([
  ['dried_kelp_block', '20'],
  ['white_carpet', '0.335'],
  ['lava_bucket', '100'],
])('says that %s smelts %s items', (item, count) => {
  expect(textOf(itemView(java, itemInfo(java.game.book, item), false))).toContain(`it smelts ${count} items`);
});

it('says whose drops they are in another Java version', () => {
  const old = wordingOf(bundledBook('1.20.1'));
  const text = (wording, item) => textOf(itemView(wording, itemInfo(wording.game.book, item), false));
  expect(text(old, 'gunpowder')).toContain('as in 26.2');
  expect(text(old, 'piston') + text(java, 'gunpowder')).not.toContain('as in 26.2');
});

it('says that an item cannot be crafted only when no recipe makes it', () => {
  const line = (item) => asPlainText(whereToFindText(java, item) ?? '');
  expect(line('elytra')).toMatch(/^Elytra cannot be crafted\.\n.*End ship/);
  expect(line('bell')).toMatch(/cannot be crafted\.\n.*villages/);
  expect(line('bedrock')).toBe('Bedrock cannot be obtained in survival.');
  expect(line('diamond')).toMatch(/^⛏️ Diamond Ore/);
  expect(line('piston')).toBe('');
});

const firstReply = (item) => textOf(itemView(java, itemInfo(java.game.book, item), false)).replaceAll('*', '');

it.each([
  ['diamond', 'Best at Y -59'],
  ['diamond_ore', 'Best at Y -59 (Deepslate Diamond Ore)'],
  ['raw_copper', 'Best at Y 48'],
  ['raw_iron', 'Best at Y 16, or Y 232 in mountains'],
  ['ancient_debris', 'Best at Y 16'],
  ['quartz', 'Anywhere from Y 10 to 117'],
])('gives the height for %s', (item, height) => {
  expect(firstReply(item)).toContain(height);
});

it('gives a deepslate ore no height at which there is no deepslate', () => {
  expect(firstReply('deepslate_coal_ore')).not.toContain('Best at');
});

it('lays the usual recipe out, and gives a potion’s brewing order', () => {
  expect(firstReply('torch')).toMatch(/`· A ·`.A: Coal or Charcoal\n`· B ·`.B: Stick\n`· · ·`\n.*makes 4/);
  expect(firstReply('long_swiftness_potion')).toContain('Water Bottle → Nether Wart → Sugar → Redstone Dust');
});

it('offers each use in the menu of its page', () => {
  const info = itemInfo(java.game.book, 'stick');
  const offered = [];
  for (let page = 0; offered.length < info.uses.length; page++) {
    const card = itemListView(java, info, 'uses', page);
    const { options } = sent(card).components[0].components[0];
    for (const { label } of options) expect(textOf(card)).toContain(label);
    offered.push(...options.map(({ value }) => value));
  }
  expect(offered).toEqual(info.uses);
});

it('fits a mod’s long id, in a book with a long name, into its buttons', () => {
  const id = `some_mod:${'very_'.repeat(30)}long`;
  const items = new Map([[id, { id, name: '**Cog**', stackSize: 64 }]]);
  const book = createBook({ version: 'v'.repeat(40), items, recipes: [], fuelTicks: new Map(), remainders: new Map() });
  const card = itemView(wordingOf(book), itemInfo(book, id), false);
  expect(problemsOf(card)).toEqual([]);
  expect(itemByKey(book, splitCustomId(sent(card).components[0].components[0].custom_id).args[1])).toBe(id);
  expect(textOf(card)).toContain('I know no recipe or source for \\*\\*Cog\\*\\*.');
});
