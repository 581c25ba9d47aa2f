import { expect, test } from 'vitest';
import { newServer } from '../journeys/bonus-support.js';
import { useJourney } from '../support/journey.js';

const journey = useJourney();

async function count(items: string) {
  const { ann } = newServer(journey);
  await ann.run('project start', { name: 'Sorter', list: '64 hoppers' });
  await ann.run('project deliver', { items: '100 raw iron' });
  return ann.run('project count', { items });
}

test.each(['0', '0 cobblestone', '0 items', '0 flint and steel'])(
  'a count of “%s” empties the chests',
  async (items) => {
    const { text, private: isPrivate } = await count(items);
    expect([isPrivate, text]).toEqual([false, expect.stringMatching(/Raw Iron.*220.*320/)]);
  },
);

test.each(['0 coal and a stack of raw iron', '0 coal + a stack of raw iron', '0 coal and sixty-four raw iron'])(
  'a count of “%s” keeps the iron',
  async (items) => {
    expect((await count(items)).text).toMatch(/Raw Iron.*220.*256/);
  },
);
