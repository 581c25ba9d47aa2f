import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { createGate } from '../bot/probe.js';
import { startJourney } from '../support/journey.js';
import { engines, envFor } from '../support/postgres.js';
import { pickBamboo, planSticks, shoppingOf, storedShopping } from './sticks.js';

/** Discord gives a server to the shard `(id >> 22) % total`. */
const guildOnShard = (shard: number) => String(BigInt(1000 + shard) << 22n);

describe.each(engines)('on %s', (engine) => {
  test('a kill in the middle of writes loses no change that was confirmed', async () => {
    const journey = await startJourney({ bot: false, env: await envFor(engine) });
    const bot = await journey.spawn();
    const confirmed = [];
    const enough = createGate();
    async function keepWriting() {
      for (;;) if (confirmed.push(await pickBamboo(await planSticks(journey.member()))) === 40) enough.open();
    }
    const writers = Promise.race(Array.from({ length: 8 }, keepWriting));
    await Promise.race([enough.opened, writers]);
    await bot.kill();

    await journey.restart();
    for (const plan of confirmed) expect(await storedShopping(plan)).toEqual(['bamboo']);
  });

  test('two hosts start at once, and each serves its own shard', async () => {
    const journey = await startJourney({ bot: false, env: await envFor(engine) });
    const hosts = await Promise.all(['0', '1'].map((id) => journey.spawn({ SHARD_IDS: id, SHARD_TOTAL: '2' })));
    expect([...journey.discord.gateway.sessions].map(({ shard }) => shard).sort()).toEqual([
      [0, 2],
      [1, 2],
    ]);

    const first = journey.member({ guildId: guildOnShard(0) });
    const second = journey.member({ guildId: guildOnShard(1), id: first.user.id });
    const plan = await planSticks(first);
    const picked = await plan.pick(/bamboo/i, { menu: 0, by: second });
    expect([picked.kind, shoppingOf(picked)]).toEqual(['update', ['bamboo']]);
    await hosts[1].kill();
    expect(await storedShopping(plan)).toEqual(['bamboo']);
  });
});

test('one process runs as many shards as Discord recommends', async () => {
  const journey = await startJourney({ shards: 2 });
  await expect
    .poll(() => [...journey.discord.gateway.sessions].map(({ shard }) => shard).sort())
    .toEqual([
      [0, 2],
      [1, 2],
    ]);
  for (const shard of [0, 1]) {
    expect(shoppingOf(await planSticks(journey.member({ guildId: guildOnShard(shard) })))).toEqual(['oak_log']);
  }
});

/** Starts a /build whose download the test finishes, or never does. */
async function heldBuild() {
  const journey = await startJourney({ bot: false });
  const bot = await journey.spawn();
  let serve: (response) => void;
  const download = new Promise((resolve) => {
    serve = resolve;
  });
  const answer = journey.member().run('build', { file: { name: 'list.txt', data: '64 pistons', serve } });
  return { journey, bot, answer, download: await download };
}

test.each(['SIGTERM', 'SIGINT'] as const)('%s, even twice, finishes the replies in flight', async (signal) => {
  const { journey, bot, answer, download } = await heldBuild();
  const [{ socket }] = journey.discord.gateway.sessions;
  void bot.kill(signal);
  await once(socket, 'close');
  void bot.kill(signal);
  download.end('64 pistons');
  expect((await answer).selects).not.toEqual([]);
  expect(await bot.exited).toBe(0);
});

test('a reply that never finishes gets an apology, and does not keep the process', async () => {
  const { bot, answer } = await heldBuild();
  expect(await bot.kill('SIGTERM')).toBe(0);
  // Had it waited for the download's own timeout, it would have sent that refusal.
  expect(await Promise.race([answer, 'thinking'])).toMatchObject({
    private: true,
    text: expect.stringContaining('went wrong'),
  });
});

test('nor does an answer that Discord never confirms', async () => {
  const { journey, bot, download } = await heldBuild();
  journey.discord.rest.respond = () => {};
  download.end('64 pistons');
  expect(await bot.kill('SIGTERM')).toBe(0);
});

test.each([
  [4004, /^Discord refused DISCORD_TOKEN/m],
  [4011, /^Discord wants more shards/m],
  [4014, /^Discord closed the connection for good, with code 4014/m],
])('the gateway closing with %i ends the process', async (code, sentence) => {
  const journey = await startJourney({ bot: false });
  const bot = await journey.spawn();
  journey.discord.gateway.drop(code);
  expect(await bot.exited).toBe(1);
  expect(bot.output()).toMatch(sentence);
});

test('a stray rejection is logged, and the bot goes on', async () => {
  const journey = await startJourney({ bot: false });
  const stray = "process.on('SIGUSR2', () => Promise.reject(new Error('stray')))";
  const bot = await journey.spawn({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(stray)}` });
  await planSticks(journey.member());
  void bot.kill('SIGUSR2');
  await bot.printed(/"message":"stray"/);
  expect(shoppingOf(await planSticks(journey.member()))).toEqual(['oak_log']);
});
