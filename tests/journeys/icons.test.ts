import { expect, test } from 'vitest';
import { z } from 'zod';
import { reply } from '../../src/bot/answer.js';
import { slashCommand } from '../../src/bot/command.js';
import { icon } from '../../src/views/text.js';
import { startJourney } from '../support/journey.js';

const menu = { id: 'menu', placeholder: 'Items', options: [{ value: 'a', label: 'Stick', icon: 'stick' }] };
const card = {
  colour: 'minecraft',
  sections: [{ lines: [`${icon('stick')}Stick`, `${icon('piston')}Piston`] }],
  controls: [menu],
};
const show = slashCommand({
  name: 'show',
  description: 'help.description',
  options: z.object({}),
  run: () => reply(card),
});

test('replies show the icons that the application has, and still come when one is deleted', async () => {
  const journey = await startJourney({ commands: [show], bot: false });
  const { emojis } = journey.discord;
  const [stick, piston] = ['stick', 'piston'].map((name) => emojis.add(name, async () => Buffer.from('png')));
  await journey.restart();
  async function shown() {
    const { embeds, components } = (await journey.member().run('show')).message;
    return [embeds[0].description, components[0].components[0].options[0].emoji];
  }
  await expect
    .poll(shown)
    .toEqual([`<:stick:${stick.id}> Stick\n<:piston:${piston.id}> Piston`, { id: stick.id, name: stick.name }]);

  emojis.remove('stick');
  expect(await shown()).toEqual(['Stick\nPiston', undefined]);
  await expect.poll(shown).toEqual([`Stick\n<:piston:${piston.id}> Piston`, undefined]);
  expect(new Set(journey.refusals.splice(0))).toEqual(new Set([expect.stringContaining('Invalid emoji')]));
});
