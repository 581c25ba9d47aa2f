import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { reply, replyPrivately, update } from '../../src/bot/answer.js';
import type { Store } from '../../src/store/store.js';
import { StoreUnavailable } from '../../src/store/unavailable.js';
import { planSticks } from '../faults/sticks.js';
import { type Journey, startJourney, useJourney } from '../support/journey.js';
import { engines, envFor, freshFolder } from '../support/postgres.js';
import { freePort } from '../support/programs.js';
import type { Reply } from '../support/reply.js';
import { createGate, createProbe, withButton } from './probe.js';

const PING = { type: 1 };

async function statusOf({ discord }: Journey, signed) {
  return (await discord.endpoint.post(signed)).resume().statusCode;
}

/** The interaction that an action sends, and the action's result. */
async function captured({ discord }: Journey, act) {
  const sign = vi.spyOn(discord.endpoint, 'sign');
  const result = await act();
  const signed = sign.mock.results[0].value;
  sign.mockRestore();
  return { signed, result };
}

describe('an endpoint', () => {
  const probe = createProbe();
  const journey = useJourney({ overHttp: true, commands: [probe.command], env: { LOG_LEVEL: 'silent' } });

  /** The kinds of REST call that the bot makes during an action. */
  async function callsDuring(act) {
    const calls = [];
    const note = (route, body) =>
      calls.push(route.includes('callback') ? `callback ${body.type}` : route.split(' ')[0]);
    journey.discord.rest.on('request', note);
    await act();
    journey.discord.rest.off('request', note);
    return calls;
  }

  test('answers a ping, and never logs in', async () => {
    const { endpoint, gateway } = journey.discord;
    const response = await endpoint.post(endpoint.sign(PING));
    expect([response.headers['content-type'], await json(response)]).toEqual(['application/json', { type: 1 }]);
    expect(gateway.sessions.size).toBe(0);
  });

  const withHeader = (name, value) => (signed) => ({ ...signed, headers: { ...signed.headers, [name]: value } });
  test.each([
    ['a changed body', (signed) => ({ ...signed, body: '{"type":1 }' })],
    ['a body that is not JSON', (signed) => ({ ...signed, body: '{' })],
    [
      'a changed time',
      (signed) => withHeader('x-signature-timestamp', `0${signed.headers['x-signature-timestamp']}`)(signed),
    ],
    ['a short signature', withHeader('x-signature-ed25519', 'ab')],
    ['a wrong signature', withHeader('x-signature-ed25519', 'ab'.repeat(64))],
    ['no signature', ({ body }) => ({ headers: {}, body })],
  ])('gives 401 for %s', async (_what, change) => {
    expect(await statusOf(journey, change(journey.discord.endpoint.sign(PING)))).toBe(401);
  });

  test.each([
    [-6, 401],
    [-4, 200],
    [4, 200],
    [6, 401],
  ])('a time that is %i minutes off gets %i', async (minutes, status) => {
    expect(await statusOf(journey, journey.discord.endpoint.sign(PING, Date.now() + minutes * 60_000))).toBe(status);
  });

  test.each([null, [], { type: 2 }, { type: 99, id: '1' }])('gives 400 for a signed %j', async (payload) => {
    expect(await statusOf(journey, journey.discord.endpoint.sign(payload))).toBe(400);
  });

  test.each([
    ['that declares its size', { 'content-length': String(2 ** 30) }, 'x'],
    ['that does not', {}, Buffer.alloc(2 ** 20 + 1)],
  ])('refuses an oversized body %s before it ends', async (_kind, headers, start) => {
    const sending = request(journey.discord.endpoint.url, { method: 'POST', headers }).on('error', () => {});
    sending.write(start);
    const [response] = await once(sending, 'response');
    expect(response.statusCode).toBe(413);
    sending.destroy();
  });

  test('serves nothing else', async () => {
    const { url } = journey.discord.endpoint;
    const statuses = [(await fetch(url)).status, (await fetch(new URL('/', url), { method: 'POST' })).status];
    expect(statuses).toEqual([405, 404]);
  });

  test('a reply and an update travel in the response', async () => {
    const calls = await callsDuring(async () => {
      const first = await journey.member().run('probe');
      probe.next(() => update(withButton('changed')));
      expect(await first.click('Press')).toMatchObject({ kind: 'update', deferred: false, text: 'changed' });
    });
    expect(calls).toEqual([]);
  });

  test('a response that something follows goes by the route that confirms it', async () => {
    const first = await journey.member().run('probe');
    probe.next(() => update(withButton('changed'), replyPrivately(withButton('news'))));
    const withFollowUp = await callsDuring(async () => (await first.click('Press')).next());
    expect(withFollowUp).toEqual(['callback 7', 'POST']);

    const gate = createGate();
    probe.next(() => gate.opened.then(() => reply(withButton('late'))));
    const deferred = await callsDuring(async () => {
      const exchange = journey.member().command('probe');
      await exchange.next();
      gate.open();
      await exchange.next();
    });
    expect(deferred).toEqual(['callback 5', 'PATCH']);
  });

  test('a file arrives whole', async () => {
    const data = Buffer.from([0, 255, 13, 10]);
    probe.next(() => reply({ ...withButton('file'), files: [{ name: 'bytes.bin', data }] }));
    expect((await journey.member().run('probe')).file('bytes.bin')).toEqual(data);
  });

  test('a replay is not handled again, at once or after a restart', async () => {
    const { signed } = await captured(journey, () => journey.member().run('probe'));
    const handler = vi.fn(() => reply(withButton('next')));
    probe.next(handler);
    expect(await statusOf(journey, signed)).toBe(409);
    await journey.restart();
    expect(await statusOf(journey, signed)).toBe(409);
    expect(handler).not.toHaveBeenCalled();
    expect((await journey.member().run('probe')).text).toBe('next');
  });

  test('a request that cannot be recorded is answered without the database', async () => {
    let store: Store;
    probe.next((context) => {
      store = context.store;
      return reply(withButton('got it'));
    });
    await journey.member().run('probe');
    vi.spyOn(store.db, 'executeQuery').mockRejectedValueOnce(new StoreUnavailable('locked'));
    probe.next(({ store }) => store.transaction(async () => reply(withButton('wrote'))));
    expect((await journey.member().run('probe')).text).toContain('cannot reach my database');
  });
});

test.each(engines)('on %s, of two processes that get one request at once, one handles it', async (engine) => {
  const journey = await startJourney({ bot: false, overHttp: true, env: await envFor(engine) });
  const otherPort = await freePort();
  await Promise.all([journey.spawn(), journey.spawn({ INTERACTIONS_PORT: String(otherPort) })]);
  const { signed } = await captured(journey, () => planSticks(journey.member()));
  const urls = [journey.discord.endpoint.url, `http://127.0.0.1:${otherPort}/interactions`];
  const postToBoth = async (request) =>
    (await Promise.all(urls.map((url) => fetch(url, { method: 'POST', ...request }))))
      .map(({ status }) => status)
      .sort();

  expect(await postToBoth(signed)).toEqual([409, 409]);
  const fresh = { ...JSON.parse(signed.body), id: '1', data: { name: 'help' } };
  expect(await postToBoth(journey.discord.endpoint.sign(fresh))).toEqual([200, 409]);
});

test('on SIGTERM it takes no more, finishes what it has, and exits', async () => {
  const journey = await startJourney({ bot: false, overHttp: true });
  const bot = await journey.spawn({ MONITOR_PORT: '0' });
  expect(JSON.parse(await bot.printed(/.*Taking interactions.*/)).address.address).toBe('127.0.0.1');
  const { port } = JSON.parse(await bot.printed(/.*Serving.*/)).address;
  const health = () => fetch(`http://127.0.0.1:${port}/health`).then(async (got) => [got.status, await got.json()]);
  expect(await health()).toEqual([200, { endpoint: true, database: true }]);

  let answer: Promise<Reply>;
  const download = await new Promise((serve) => {
    answer = journey.member().run('build', { file: { name: 'list.txt', data: '64 pistons', serve } });
  });
  void bot.kill('SIGTERM');
  await expect.poll(health).toEqual([503, { endpoint: false, database: true }]);
  await expect(statusOf(journey, journey.discord.endpoint.sign(PING))).rejects.toThrow(/ECONNRE|hang up/);
  download.end('64 pistons');
  expect((await answer).selects).not.toEqual([]);
  expect(await bot.exited).toBe(0);
});

test.each([
  ['does not load discord.js', true],
  ['loads it for the gateway', false],
])('the built program %s', async (_what, overHttp) => {
  const journey = await startJourney({ bot: false, overHttp });
  // Coverage lists every function that was loaded, whichever file of the bundle holds it.
  const folder = freshFolder();
  await (await journey.spawn({ NODE_V8_COVERAGE: folder })).kill('SIGTERM');
  const loaded = readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join();
  expect(/node_modules\/(discord\.js|@discordjs\/ws)\//.test(loaded)).toBe(!overHttp);
});

describe('the start says what to change in the Developer Portal', () => {
  test.each([
    ['nothing, for the gateway', false, () => {}, undefined],
    ['nothing, for an endpoint', true, () => {}, undefined],
    [
      'a URL that is missing',
      true,
      ({ rest }) => Object.assign(rest.application, { interactions_endpoint_url: null }),
      /has no Interactions Endpoint URL/,
    ],
    ['a URL that is in the way', false, ({ endpoint }) => endpoint.pointAt(1), /sends nothing over the gateway/],
  ])('%s', async (_what, overHttp, setUp, advice) => {
    const journey = await startJourney({ bot: false, overHttp });
    await setUp(journey.discord);
    const warnings = (await journey.spawn()).output().match(/.*"level":40.*/g) ?? [];
    expect(warnings).toEqual(advice ? [expect.stringMatching(advice)] : []);
  });

  test('User Install, without which the commands are registered for servers alone', async () => {
    const journey = await startJourney({ bot: false });
    journey.discord.rest.application.integration_types_config = { 0: {} };
    expect((await journey.spawn()).output()).toContain('User Install is off');
    expect(journey.discord.rest.commands.flatMap(({ integration_types }) => integration_types)).not.toContain(1);
  });
});
