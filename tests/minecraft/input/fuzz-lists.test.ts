import fc from 'fast-check';
import { expect, it } from 'vitest';
import { en } from '../../../data/words/lists/en.js';
import { bundledItems } from '../../../src/minecraft/books/bundled.js';
import { readWorkbookList } from '../../../src/minecraft/input/file.js';
import { noteMessage, skipMessage } from '../../../src/minecraft/input/list-messages.js';
import { readListText } from '../../../src/minecraft/input/list-text.js';
import { materialListSchema } from '../../../src/minecraft/input/material-list.js';
import { readWanted } from '../../../src/minecraft/input/wanted.js';
import { createItemNames } from '../../../src/minecraft/names/index.js';
import { translators } from '../../../src/text/translator.js';
import { UserError } from '../../../src/text/user-error.js';
import { workbookOf } from '../../support/workbook.js';
import { reasonOf } from '../../text/refusals.js';
import { CSV, JSON_LIST, OWN_CSV, TABLE } from './lists.js';

// A longer run: FUZZ_RUNS=5000 npx vitest run fuzz-lists --testTimeout 600000
const numRuns = Number(process.env.FUZZ_RUNS ?? 200);

const names = createItemNames(bundledItems('26.2'));

const SAMPLES = {
  TABLE,
  CSV,
  JSON_LIST,
  OWN_CSV,
  tutorial:
    '**Redstone**\n1) two hoppers (optional, or 3)\n2) ~1½ stacks of planks for the roof\n- 2-4 torches or lanterns',
  chat: '🧱 __70 cobblestone__ <@12> ||full iron armor||; 2 double chests of wool + Stone 2000 (31x64 + 16), ~~3 beds~~',
  units: 'Item,Amount,Unit,Stacks\nClay,2,stack(s),\nredstone_wire,130,,3\nWater,5,pcs,0',
  raw: '[{"RawItem":"minecraft:coal","Results":[{"ResultItem":"minecraft:torch","ResultTotal":12}]}]',
};
const PIECES = [
  ...'019 .,;:+-x/|()[]{}"~*_<>=\n\t',
  '999999999',
  '1e99',
  ' stacks ',
  ' chests ',
  ' of ',
  ' and ',
  ' or ',
  '\ud800',
  '__proto__',
];

const edits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.constantFrom(0, 0, 1, 1, 3, 20),
    fc.constantFrom('', ...PIECES),
    fc.constantFrom(1, 1, 1, 1, 40),
  ),
  {
    minLength: 1,
    maxLength: 6,
  },
);

const mutated = (text: string, changes) =>
  changes.reduce((soFar, [place, removed, piece, times]) => {
    const at = place % (soFar.length + 1);
    return soFar.slice(0, at) + piece.repeat(times) + soFar.slice(at + removed);
  }, text);

/** A list that can be stored, and whose every note and skipped row can be put into words. */
function expectSound(list) {
  expect(materialListSchema.parse(list)).toEqual(list);
  const messages = [
    ...list.notes.map((note) => noteMessage(note, names)),
    ...list.skipped.map((row) => skipMessage(row, names)),
  ];
  for (const message of messages) expect(translators.en.say(message)).not.toBe('');
}

it.each(Object.entries(SAMPLES))(
  'gives a sound list, or a refusal that names the file, for a changed %s',
  (_, text) => {
    fc.assert(
      fc.property(edits, (changes) => {
        const reason = reasonOf(() => expectSound(readListText(mutated(text, changes), names, 'upload')));
        if (reason) expect(reason.values?.source).toBe('upload');
      }),
      { numRuns },
    );
  },
);

it('gives a sound list or a refusal for any sentence in the words of lists', () => {
  const phrase = fc.constantFrom(...Object.values(en.words)).chain((words) => fc.constantFrom(...words.split(/,\s+/)));
  const row = fc.constantFrom('64 sand', 'sand', '64 snad', 'smelt 64 sand', '2 stacks', '(3)', 'glass: 5', ',');
  fc.assert(
    fc.property(fc.array(fc.oneof(phrase, row), { minLength: 3, maxLength: 6 }), (words) => {
      reasonOf(() => expectSound(readListText(words.join(' '), names)));
    }),
    { numRuns: numRuns * 3 },
  );
});

it('gives a list, a name to ask about or a refusal for any /craft item', () => {
  const items = fc.constantFrom('2 double chests', 'full iron armor', 'two stacks of planks (birch)', 'rocket 3');
  fc.assert(
    fc.property(items, edits, fc.constantFrom(undefined, '3', '1 dc'), (item, changes, amount) => {
      reasonOf(() => {
        const wanted = readWanted(mutated(item, changes), amount, names);
        if ('list' in wanted) expectSound(wanted.list);
      });
    }),
    { numRuns },
  );
});

it('gives a sound list, or a refusal that names the file, for a changed workbook', async () => {
  const sheets = [
    {
      name: 'A',
      rows: [
        ['Item', 'Total'],
        ['Clay', { value: 9, format: '0' }],
        ['Dirt', 1200],
      ],
    },
  ];
  await fc.assert(
    fc.asyncProperty(edits, fc.option(fc.tuple(fc.nat(), fc.nat(255)), { freq: 2 }), async (changes, flip) => {
      const bytes = workbookOf(sheets, (xml) => (flip ? xml : mutated(xml, changes)));
      if (flip) bytes[flip[0] % bytes.length] = flip[1];
      await readWorkbookList({ name: 'upload', bytes }, names).then(expectSound, (error) => {
        expect(error).toBeInstanceOf(UserError);
        expect(error.reason.values.source).toBe('upload');
      });
    }),
    { numRuns },
  );
});
