import { expect, test } from 'vitest';
import { readCommandLine } from '../../src/playground/command-line.js';
import { suggest } from '../../src/playground/suggestions.js';
import { translators } from '../../src/text/translator.js';

const commands = [
  {
    path: 'moon',
    options: [
      { type: 3, name: 'report', max_length: 6000 },
      { type: 3, name: 'losses', max_length: 4000 },
      { type: 3, name: 'item', max_length: 100 },
      { type: 3, name: 'stat', choices: [{}] },
    ],
  },
];
const read = (line) => readCommandLine(line, commands).typed.map(({ option, text }) => [option.name, text.trim()]);

test.each([
  [
    '/moon report:a b losses:5',
    [
      ['report', 'a b'],
      ['losses', '5'],
    ],
  ],
  [
    '/moon report: a b losses: 5',
    [
      ['report', 'a b'],
      ['losses', '5'],
    ],
  ],
  [
    '/moon report:a losses:',
    [
      ['report', 'a'],
      ['losses', ''],
    ],
  ],
  ['/moon report:The attackers losses: 16.000', [['report', 'The attackers losses: 16.000']]],
  [
    '/moon report:a losses:Fleet: 5 cruisers',
    [
      ['report', 'a'],
      ['losses', 'Fleet: 5 cruisers'],
    ],
  ],
  [
    '/moon stat:metal losses: 5',
    [
      ['stat', 'metal'],
      ['losses', '5'],
    ],
  ],
  [
    '/moon item:piston losses: 5',
    [
      ['item', 'piston'],
      ['losses', '5'],
    ],
  ],
  [
    '/moon losses:3 probes stat: metal',
    [
      ['losses', '3 probes'],
      ['stat', 'metal'],
    ],
  ],
])('%s', (line, options) => {
  expect(read(line)).toEqual(options);
});

test('a command that starts with what was typed is suggested before one that only holds it', async () => {
  const known = ['deliver', 'help', 'version'].map((path) => ({ path, command: {}, options: [] }));
  const { suggestions } = await suggest('/ve', known, { t: translators.en, locale: 'en-US' });
  expect(suggestions.map(({ label }) => label)).toEqual(['/version', '/deliver']);
});
