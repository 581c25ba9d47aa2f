import { REST } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchIcons } from '../../src/bot/icons.js';
import { Outbox } from '../../src/bot/outbox.js';
import { createLog } from '../../src/log.js';
import { APPLICATION_ID } from '../../src/playground/discord/ids.js';
import { translators } from '../../src/text/translator.js';
import { noticeView } from '../../src/views/notice.js';
import { icon } from '../../src/views/text.js';
import { startJourney } from '../support/journey.js';

const LIST = /^GET .*emojis/;
const picture = async () => Buffer.from('png');

async function start(prepare = (_discord) => {}) {
  const journey = await startJourney({ bot: false });
  const { discord } = journey;
  for (const name of ['stick', 'piston']) discord.emojis.add(name, picture);
  prepare(discord);
  const logged: string[] = [];
  const rest = new REST({ api: discord.apiUrl, retries: 0 }).setToken(discord.token);
  const icons = watchIcons(rest, APPLICATION_ID, createLog('warn', [], { write: (line) => logged.push(line) }));
  onTestFinished(icons.stop);
  const iconOf = (item: string) => icons.sendWith(async (lookup) => lookup?.(item)?.name);

  /** Answers a new interaction with a button for the item, and gives the button as the channel has it. */
  async function sendButton(item: string, label = 'Go') {
    const token = crypto.randomUUID();
    const exchange = discord.interactions.open({ id: '1', token, type: 2, user: { id: '2' }, channelId: '3' });
    await icons.sendWith((lookup) => {
      const button = { type: 2, style: 1, custom_id: 'go', label, emoji: lookup?.(item) };
      const data = { components: [{ type: 1, components: [button] }] };
      return rest.post(Routes.interactionCallback('1', token), { body: { type: 4, data } });
    });
    return exchange.answers[0].message.components[0].components[0];
  }
  return { journey, discord, logged, iconOf, sendButton };
}

test('the first reply has the icons that were uploaded, and no others', async () => {
  const { iconOf } = await start();
  await expect.poll(() => iconOf('stick')).toBe('stick');
  expect([await iconOf('hopper'), await iconOf('mod:stick')]).toEqual([undefined, undefined]);
});

test('a reply with a deleted emoji is sent again without icons, and later ones have the rest', async () => {
  const { journey, discord, iconOf, sendButton } = await start();
  await expect.poll(() => iconOf('stick')).toBe('stick');
  discord.emojis.remove('stick');
  expect((await sendButton('stick')).emoji).toBeUndefined();
  expect(journey.refusals.splice(0)).toEqual([expect.stringContaining('Invalid emoji')]);
  await expect.poll(() => iconOf('stick')).toBeUndefined();
  expect((await sendButton('piston')).emoji.name).toBe('piston');
});

test('any other refusal is not tried again', async () => {
  const { journey, sendButton } = await start();
  await expect(sendButton('stick', 'x'.repeat(81))).rejects.toThrow('label');
  expect(journey.refusals.splice(0)).toHaveLength(1);
});

test('a list that cannot be had is logged, and is asked for again ten minutes later', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { logged, iconOf } = await start(({ rest }) => rest.failNext({ status: 500, route: LIST }));
  expect(await iconOf('stick')).toBeUndefined();
  await vi.waitFor(() => expect(logged.join()).toContain('could not be listed'), 10_000);
  vi.advanceTimersByTime(10 * 60_000);
  await vi.waitFor(async () => expect(await iconOf('stick')).toBe('stick'), 10_000);
});

test('a list that never comes holds up no reply for good', async () => {
  const icons = watchIcons({ get: () => new Promise(() => {}) }, APPLICATION_ID, createLog('silent', []));
  onTestFinished(icons.stop);
  const outbox = new Outbox(icons, new Promise(() => {}));
  const body = await outbox.inline({ t: translators.en, card: noticeView(`${icon('stick')}Stick`) });
  expect(body.embeds[0].description).toBe('Stick');
});
