import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { pickBamboo, planSticks, storedShopping } from '../faults/sticks.js';
import { spawnCli } from '../support/cli-process.js';
import { startJourney } from '../support/journey.js';
import { engines, envFor, freshFolder } from '../support/postgres.js';

function launch(args: string[], env = {}, folder = freshFolder()) {
  const child = spawnCli(args, { DATA_DIR: folder, ...env }, folder);
  onTestFinished(async () => void (await child.kill()));
  return child;
}

async function run(args: string[], env = {}, folder?: string) {
  const child = launch(args, env, folder);
  return { code: await child.exited, output: child.output() };
}

async function expectOneSentence(args: string[], env: object, words: string, folder?: string) {
  const { code, output } = await run(args, env, folder);
  expect(output).toContain(words);
  expect(output).toMatch(/^[^\n]+\.\n$/);
  expect(code).toBe(1);
  return output;
}

/** A port of the test's own that hangs up on whoever speaks. */
async function takenPort() {
  const server = createServer((socket) => socket.once('data', () => socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return String(server.address().port);
}

test('--help names every command, and --version the release', async () => {
  const { code, output } = await run(['backup', '--help'], { PORT: 'not read' });
  for (const name of ['start', 'recipes', 'import', 'backup', 'restore']) expect(output).toContain(`\n  ${name} `);
  expect(code).toBe(0);
  expect((await run(['--version'])).output.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test('recipes prints a whole book down a pipe, without a database', async () => {
  const folder = freshFolder();
  const { code, output } = await run(['recipes', '--game', '1.21.4'], {}, folder);
  expect(JSON.parse(output)).toMatchObject({ version: '1.21.4', stackSizes: { ender_pearl: 16 } });
  expect([code, readdirSync(folder)]).toEqual([0, []]);
});

test('a book that import has added is printed by recipes', async () => {
  const folder = freshFolder();
  const recipe = {
    type: 'minecraft:crafting_shapeless',
    ingredients: ['minecraft:dirt'],
    result: { id: 'minecraft:diamond' },
  };
  const files = { 'pack.mcmeta': { pack: { pack_format: 61 } }, 'data/mine/recipe/gem.json': recipe };
  const entries = Object.entries(files).map(([name, json]) => [name, Buffer.from(JSON.stringify(json))]);
  writeFileSync(join(folder, 'pack.zip'), zipSync(Object.fromEntries(entries)));
  expect((await run(['import', 'pack.zip', '--name', 'mine', '--base', '1.21.4'], {}, folder)).code).toBe(0);
  const recipesOf = async (game: string) =>
    JSON.parse((await run(['recipes', '--game', game], {}, folder)).output).recipes;
  expect(await recipesOf('mine')).toHaveLength((await recipesOf('1.21.4')).length + 1);
});

test.each([
  [['strat'], {}, '“strat”'],
  [['start', '--fast'], {}, '--fast'],
  [['recipes', '--game'], {}, '--game'],
  [['recipes', '--game', '0.1'], {}, '“0.1”'],
  [['backup'], {}, 'Give one file'],
  [['backup', 'copy.sqlite'], {}, 'There is no database'],
  [['backup', 'copy.sqlite'], { DATABASE_URL: 'postgres://unused' }, 'pg_dump'],
  [['restore', 'missing.sqlite'], {}, 'missing.sqlite'],
  [['start'], { PORT: 'abc' }, 'PORT must be'],
  [['start'], { NODE_ENV: 'production' }, 'DISCORD_TOKEN is not set'],
])('%j with %j ends with one sentence', (args, env, words) => expectOneSentence(args, env, words));

test('so does a fault in the set-up, before any login', async () => {
  const { env, discord, dataDir, refusals } = await startJourney({ bot: false });
  const port = await takenPort();
  writeFileSync(join(dataDir, 'file'), '');
  const faults = [
    [{ DISCORD_TOKEN: 'wrong.token' }, 'Discord refused DISCORD_TOKEN'],
    [{ DISCORD_API_URL: `http://127.0.0.1:${port}/api` }, 'Could not start on Discord'],
    [{ DATA_DIR: join(dataDir, 'file') }, 'cannot be opened'],
    [{ DATABASE_URL: `postgres://bot:hunter2@127.0.0.1:${port}/bot` }, 'DATABASE_URL cannot be opened'],
    [{ MONITOR_PORT: port }, `MONITOR_PORT ${port}`],
    [{ DISCORD_TOKEN: '', PORT: port }, `PORT ${port}`],
  ];
  for (const [change, words] of faults) {
    expect(await expectOneSentence(['start'], { ...env, ...change }, words)).not.toMatch(/hunter2|wrong\.token/);
  }
  expect(discord.gateway.sessions.size).toBe(0);
  expect(refusals.splice(0)).toEqual(['0 401: Unauthorized']);
});

test.each(['utf8', 'utf16le'] as const)(
  '.env is read as %s from Windows, and the environment wins',
  async (encoding) => {
    const folder = freshFolder();
    writeFileSync(join(folder, '.env'), '\ufeffLOG_LEVEL=loud\r\nPORT=abc\r\n', encoding);
    await expectOneSentence(['start'], { PORT: '0' }, 'LOG_LEVEL must be', folder);
  },
);

test('with .env.example as it is, the playground starts, apart from the real bot’s data', async () => {
  const folder = freshFolder();
  writeFileSync(join(folder, '.env'), readFileSync('.env.example'));
  const real = { DATABASE_URL: `postgres://127.0.0.1:${await takenPort()}/real`, SHARD_IDS: '1', SHARD_TOTAL: '2' };
  const child = launch(['start'], { PORT: '0', ...real }, folder);
  const url = await child.printed(/http:\/\/127\.0\.0\.1:\d+/);
  expect(await (await fetch(url)).text()).toMatch(/<html/);
  let channel = '';
  for await (const chunk of (await fetch(`${url}/channel`)).body) {
    channel += Buffer.from(chunk);
    if (channel.includes('\n\n')) break;
  }
  expect(channel).toContain('/craft item:piston amount:64');
  expect(await child.kill('SIGINT')).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['.env', 'playground']);
});

describe.each(engines)('a backup of a running bot', (engine) => {
  test(`is restored into ${engine}, where its dropdowns go on working`, async () => {
    const journey = await startJourney({ bot: false });
    const first = await journey.spawn();
    const plan = await pickBamboo(await planSticks(journey.member()));
    const file = join(freshFolder(), 'my backup.sqlite');
    expect(await run(['backup', file], journey.env)).toEqual({ code: 0, output: `Backed up to ${file}.\n` });
    await first.kill();

    const moved = { DATA_DIR: freshFolder(), ...(await envFor(engine)) };
    expect(await run(['restore', file], moved)).toMatchObject({ code: 0, output: expect.stringContaining('1 row') });
    await expectOneSentence(['restore', file], moved, 'already holds data');
    await journey.spawn(moved);
    expect(await storedShopping(plan)).toEqual(['bamboo']);
  });
});
