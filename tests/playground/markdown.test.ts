import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockMarkup, lineMarkup, type Markup } from '../../src/playground/markdown.js';

const outline = (parts: Markup[]): string =>
  parts
    .map((part) => {
      if (typeof part === 'string') return part;
      if (part.user || part.command) return `mention{${part.command ?? `@${part.user.name}`}}`;
      return `${part.className || part.tag}{${outline(part.children)}}`;
    })
    .join('');

test.each([
  ['**a** *b* __c__ ~~d~~ `*e*`', 'strong{a} em{b} u{c} s{d} code{*e*}'],
  ['oak_log and iron_ingot, \\*not\\* 2 * 3', 'oak_log and iron_ingot, *not* 2 * 3'],
  ['a\n\nb\n  c', 'a\n\nb\n  c'],
  ['```\n a\n# b\n```', 'pre{ a\n# b}'],
  ['```\na\n```\nb', 'pre{a}b'],
  ['> a\n> b\n-# c\n-# d', 'blockquote{a\nb\n}small{c}small{d}'],
  ['## a\nb # c\n### **d**', 'h2{a}b # c\nh3{strong{d}}'],
  ['- a\n  * b\n3. c', 'item{marker{•}span{a}}item nested{marker{•}span{b}}item{marker{3.}span{c}}'],
  ['**a** - b\n\\- c\n-5%', 'strong{a} - b\n- c\n-5%'],
  ['<@700000000000000002> </craft:700000000000000009> @here', 'mention{@Member} mention{/craft} mention{@here}'],
  ['[a](https://a.test) [b](javascript:b)', 'a{a} [b](javascript:b)'],
  ['🔥 ├─ 🧑‍🌾 ×2 <b>', '🔥 ├─ 🧑‍🌾 ×2 <b>'],
])('%j', (text, expected) => {
  expect(outline(blockMarkup(text))).toBe(expected);
});

test('a title takes styles, but no lists', () => {
  expect(outline(lineMarkup('1. **a**'))).toBe('1. strong{a}');
});

test('no word is lost, whatever marks stand around it', () => {
  const marks = fc.array(
    fc.constantFrom('*', '**', '_', '`', '> ', '-# ', '- ', '# ', '\n', ' ', '\\', '||', '<', '🔥'),
  );
  fc.assert(
    fc.property(marks, marks, (before, after) => {
      expect(outline(blockMarkup([...before, 'word', ...after].join('')))).toContain('word');
    }),
  );
});
