import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translators } from '../../src/text/translator.js';
import { button, menu, pageButtons } from '../../src/views/card.js';
import { render } from '../../src/views/render/index.js';
import { icon, ifIcons, quote } from '../../src/views/text.js';
import { sent, textOf } from '../support/cards.js';
import { messageProblems } from '../support/limits.js';

const card = (sections, more = {}) => ({ colour: 'neutral', sections, ...more }) as const;
const numbered = (count: number, text = '') => Array.from({ length: count }, (_, at) => `${text}line ${at}`);
const icons = (item: string) => (item === 'stick' ? { id: '123456789012345678', name: 'stick' } : undefined);

test('sections are paragraphs, or fields under a heading, and empty ones are left out', () => {
  const sections = [{ lines: ['a', false, 'b'] }, { heading: 'H', lines: ['c'] }, { heading: 'No', lines: [] }];
  expect(sent(card([...sections, { lines: ['d'] }])).embeds).toMatchObject([
    { description: 'a\nb\n\nd', fields: [{ name: 'H', value: 'c' }] },
  ]);
});

test('quoted text is escaped in markdown, and left alone in labels', () => {
  const typed = quote('**a** <@1>\n@everyone');
  const { embeds, components } = sent(
    card([{ lines: [typed] }], { footer: [typed], controls: [[button('id', typed)]] }),
  );
  expect(embeds[0].description).toBe('\\*\\*a\\*\\* \\<@1> @\u200beveryone');
  expect([embeds[0].footer.text, components[0].components[0].label]).toEqual(Array(2).fill('**a** <@1> @everyone'));
});

test('text cannot end its own quote', () => {
  expect(textOf(card([{ lines: [quote(`${quote('a!')}**b**`)] }]))).toBe('a! \\*\\*b\\*\\*');
});

test('an id from a member’s file cannot end its own icon', () => {
  for (const mark of [quote('a!'), icon('a'), ifIcons('a', 'b')].flatMap((marked) => [...marked])) {
    const line = `${icon(`mod:${mark}[a](https://a.test)`)}Item`;
    expect(textOf(card([{ lines: [line] }]))).toBe('Item');
    expect(textOf(card([{ lines: [ifIcons(line, 'Item')] }]))).toBe('Item');
  }
});

test('a name that starts with a number and a dot starts no list', () => {
  const lines = ['7. Ann', '7.', '1.20.4', 'Hall 7. East'].map((name) => quote(name));
  expect(textOf(card([{ lines }])).split('\n')).toEqual(['7\\. Ann', '7\\.', '1.20.4', 'Hall 7. East']);
});

test('icons are shown where they exist, and give way before content does', () => {
  const shown = (lines) => render(translators.en, card([{ lines }]), icons).embeds[0].description;
  expect(shown([`${icon('stick')}Stick`, `${icon('dirt')}Dirt`])).toBe('<:stick:123456789012345678> Stick\nDirt');
  expect(shown(numbered(200, icon('stick')))).toBe(numbered(200).join('\n'));
});

test('lines that do not fit are counted', () => {
  const lines = textOf(card([{ lines: numbered(1000) }, { lines: ['last'] }])).split('\n');
  const cut = Number(/and (\d+) more/.exec(lines.at(-3))?.[1]);
  expect(lines).toEqual([...numbered(1000 - cut), `…and ${cut} more`, '', 'last']);
});

test('the pages hold every line once, and their buttons lead to the neighbours', () => {
  const controls = [pageButtons('turn:0')];
  const pageOf = (page) => sent(card([{ lines: numbered(25), paging: { page, rows: 10 } }], { controls }));
  expect([0, 1, 2].flatMap((page) => pageOf(page).embeds[0].description.split('\n'))).toEqual(numbered(25));
  expect(pageOf(9).embeds[0].footer.text).toBe('Page 3/3');
  expect(pageOf(9).components[0].components).toMatchObject([{ custom_id: 'turn:1' }, { disabled: true }]);
});

test('the last page’s forward button is off, and one page has none', () => {
  const controls = [pageButtons('turn:0').slice(1)];
  const rowsOf = (count) =>
    sent(card([{ lines: numbered(count), paging: { page: 1, rows: 10 } }], { controls })).components;
  expect(rowsOf(20)[0].components).toMatchObject([{ disabled: true }]);
  expect(rowsOf(10)).toEqual([]);
});

test('Discord accepts any card', () => {
  const text = fc.tuple(fc.constantFrom('a', '*', '🌙'), fc.integer({ min: 1, max: 700 }));
  const line = text.map(([letter, length]) => icon('stick') + quote(letter.repeat(length), 700));
  const section = fc.record({ heading: fc.option(line, { nil: undefined }), lines: fc.array(line, { minLength: 1 }) });
  fc.assert(
    fc.property(line, fc.array(section), fc.array(line, { minLength: 1, maxLength: 30 }), (title, sections, labels) => {
      const options = labels.map((label, at) => ({ value: `${at}`, label, description: label }));
      const controls = [menu('menu', title, options), labels.map((label, at) => button(`${at}`, label))];
      const message = render(translators.en, card(sections, { title, footer: labels, controls }));
      expect(messageProblems(JSON.parse(JSON.stringify(message)))).toEqual([]);
    }),
  );
});
