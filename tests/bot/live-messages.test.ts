import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { startApp } from '../../src/app.js';
import { reply, update } from '../../src/bot/answer.js';
import { slashCommand } from '../../src/bot/command.js';
import { privateOption } from '../../src/bot/options.js';
import { onButton } from '../../src/bot/route.js';
import { readConfig } from '../../src/config.js';
import { markChanged } from '../../src/store/live-messages.js';
import { refusal } from '../../src/text/user-error.js';
import { customId } from '../../src/views/custom-id.js';
import { noticeView } from '../../src/views/notice.js';
import { startJourney } from '../support/journey.js';
import { engines, envFor, storeAt } from '../support/postgres.js';

const refreshId = customId('count', z.tuple([]));

/** `/count` is a live message of one number, which the test changes through a connection of its own. */
async function setUp({ engine = 'SQLite', overHttp = false } = {}) {
  const state = { count: 0, isGone: false, afterReply: () => {} };
  const card = () => noticeView(String(state.count));
  const command = slashCommand({
    name: 'count',
    description: 'language.description',
    options: z.object({ private: privateOption }),
    routes: [
      onButton(refreshId, () => (state.isGone ? Promise.reject(refusal('error.staleControl')) : update(card()))),
    ],
    run(options) {
      const answer = { ...reply(card(), options.private), live: { subject: 'count', refreshId: refreshId.make() } };
      state.afterReply();
      return answer;
    },
  });
  const env = { ...(await envFor(engine)), LOG_LEVEL: 'silent' };
  const journey = await startJourney({ commands: [command], overHttp, env });
  const store = await storeAt({ dataDir: journey.dataDir, databaseUrl: env.DATABASE_URL });
  const edits = [];
  journey.discord.rest.on('request', (route) => route.startsWith('PATCH /channels') && edits.push(Date.now()));
  const followed = async () => (await store.db.selectFrom('live_messages').selectAll().execute())[0];
  return {
    journey,
    command,
    store,
    state,
    edits,
    followed,
    shown: ({ id }) => journey.discord.messages.find(id).embeds[0].description,
    async post() {
      const { message } = await journey.member().run('count');
      await expect.poll(async () => (await followed())?.message_id).toBe(message.id);
      return message;
    },
    async change() {
      state.count += 1;
      await markChanged(store, 'count');
    },
  };
}

describe.each(engines)('on %s', (engine) => {
  test('two bots show every change between them, in edits that are seconds apart', async () => {
    const { journey, command, post, change, shown, edits } = await setUp({ engine });
    const second = await startApp(readConfig({ ...journey.env, INTERACTIONS_PORT: '0' }), [command]);
    onTestFinished(() => second.stop());
    const message = await post();
    await change();
    await expect.poll(() => shown(message)).toBe('1');
    for (let count = 0; count < 20; count++) await change();
    await expect.poll(() => shown(message)).toBe('21');
    for (const [at, time] of edits.slice(1).entries()) expect(time - edits[at]).toBeGreaterThanOrEqual(3000);
  });
});

test('only the newest public reply is edited, at an endpoint and after a restart too', async () => {
  const { journey, post, change, shown } = await setUp({ overHttp: true });
  const [older, newest] = [await post(), await post()];
  const own = await journey.member().run('count', { private: true });
  const guests = await journey.member({ userInstall: true }).run('count');
  await journey.restart();
  await change();
  await expect.poll(() => shown(newest)).toBe('1');
  expect([older, own.message, guests.message].map(shown)).toEqual(['0', '0', '0']);
});

test('a change made while the reply was on its way is shown', async () => {
  const { state, post, shown } = await setUp();
  state.afterReply = () => void state.count++;
  const message = await post();
  await expect.poll(() => shown(message)).toBe('1');
});

test.each([
  ['once the message is deleted', ({ journey }, { id }) => journey.discord.messages.remove(id)],
  ['once there is nothing to show', ({ state }) => Object.assign(state, { isGone: true })],
])('%s the bot gives up for good', async (_when, spoil) => {
  const bot = await setUp();
  spoil(bot, await bot.post());
  await bot.change();
  await expect.poll(bot.followed).toBeUndefined();
  expect(bot.journey.refusals.splice(0).length).toBeLessThanOrEqual(bot.edits.length);
  expect(bot.edits.length).toBeLessThanOrEqual(1);
});

test('without access the bot waits for a further change, and catches up once it has access', async () => {
  const { journey, store, post, change, shown, edits, followed } = await setUp();
  const message = await post();
  journey.discord.rest.failNext({ status: 403, code: 50001, route: /channels/ });
  await change();
  await expect.poll(followed).toMatchObject({ changes: 1, changes_shown: 1 });
  expect((await followed()).wait_until).toBeGreaterThan(edits[0] + 9 * 60_000);
  await change();
  await store.db.updateTable('live_messages').set({ wait_until: 0 }).execute();
  await expect.poll(() => shown(message)).toBe('2');
  expect(edits).toHaveLength(2);
});

test('an edit that hangs does not hold up other messages', async () => {
  const { journey, store, post, change, shown, edits, followed } = await setUp();
  const { rest } = journey.discord;
  const message = await post();
  const [respond, held] = [rest.respond, []];
  rest.respond = (call, response) => (call.route.endsWith('/1') ? held.push(response) : respond(call, response));
  const other = { ...(await followed()), id: 'other', channel_id: '100000000000000000', message_id: '1', changes: 1 };
  await store.db.insertInto('live_messages').values(other).execute();
  await expect.poll(() => edits.length).toBe(1);
  await change();
  await expect.poll(() => shown(message)).toBe('1');
  expect(held.map((response) => response.closed)).toEqual([false]);
  held[0].writeHead(204).end();
});

test('an edit that fails is made later', async () => {
  const { journey, store, post, change, shown, edits, followed } = await setUp();
  const message = await post();
  journey.discord.rest.failNext({ status: 502, route: /channels/, times: 5 });
  await change();
  await expect.poll(() => edits.length).toBe(5);
  expect((await followed()).wait_until).toBeGreaterThan(Date.now());
  await store.db.updateTable('live_messages').set({ wait_until: 0 }).execute();
  await expect.poll(() => shown(message)).toBe('1');
});
