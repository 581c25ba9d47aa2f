import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from '../../src/text/decode.js';

it.each(['Stone,12\r\n', '石头,12\n', 'Камень;12\n'])('reads %j in every Unicode form', (text) => {
  for (const marked of [text, `\ufeff${text}`]) {
    for (const encoding of ['utf8', 'utf16le', 'utf16be'])
      expect(decodeText(iconv.encode(marked, encoding))).toBe(text);
  }
});

it.each([
  ['windows-1251', ['Иван']],
  ['windows-1251', ['North', 'Луна', 'xXКиллерXx']],
  ['windows-1252', ['Zoë', 'O’Brien']],
  ['windows-1252', ['José', 'Müller', 'François']],
  ['windows-1250', ['Łukasz', 'Michał', 'Paweł']],
  ['windows-1254', ['Çağrı', 'Gökhan', 'Barış']],
  ['gbk', ['石头', '橡木木板', '玻璃']],
  ['big5', ['石頭', '橡木材', '玻璃']],
  ['shift_jis', ['石', 'オークの板材']],
  ['euc-kr', ['돌', '참나무 판자']],
])('reads a sheet in %s with %j', (encoding, names) => {
  const text = `Member;Base;Research\r\n${names.map((name) => `${name};10000;30\r\n`).join('')}`;
  expect(decodeText(iconv.encode(text, encoding))).toBe(text);
});

it.each(['', `${'North,1\n'.repeat(40_000)}Иван,2`])('reads UTF-8 of any length', (text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});
