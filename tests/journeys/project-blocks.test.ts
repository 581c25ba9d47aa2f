import { expect, test } from 'vitest';
import { newId } from '../../src/playground/discord/ids.js';
import { useJourney } from '../support/journey.js';

const journey = useJourney();

test.each([
  ['cobblestone', 'claimed 20 Cobblestone'],
  ['oak planks', 'claimed 20 Oak Planks'],
  ['sand', 'claimed 20 Sand'],
  ['iron ingot', 'Iron Ingot or Block of Iron'],
  ['clay ball', 'Clay Ball or Clay'],
])('“20 blocks” of %s is asked about only if the item packs into blocks', async (item, expected) => {
  const lead = journey.member({ guildId: newId() });
  await lead.run('project start', { name: 'Hall', list: `100 ${item}` });
  expect((await lead.run('project claim', { item, amount: '20 blocks' })).text).toContain(expected);
});
