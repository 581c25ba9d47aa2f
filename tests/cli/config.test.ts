import { mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/config.js';
import { spawnCli } from '../support/cli-process.js';
import { freshFolder } from '../support/postgres.js';

test('.env.example changes no default, and the manual explains each of its variables', () => {
  const example = parse(readFileSync('.env.example'));
  expect(readConfig(example)).toEqual(readConfig({}));
  const manual = readFileSync('docs/hosting.md', 'utf8');
  for (const name of Object.keys(example)) expect(manual).toContain(`| \`${name}\``);
});

test('values are read as people paste them', () => {
  const config = readConfig({
    DISCORD_TOKEN: ' Bot a.b.c\r\n',
    DISCORD_API_URL: 'http://127.0.0.1:8080/api/',
    DATA_DIR: 'here',
    GAMES: 'Xterium, minecraft',
    SHARD_IDS: '0, 4-6',
    SHARD_TOTAL: '8',
  });
  expect(config).toMatchObject({
    token: 'a.b.c',
    games: ['xterium', 'minecraft'],
    apiUrl: 'http://127.0.0.1:8080/api',
    dataDir: resolve('here'),
    shards: { ids: [0, 4, 5, 6], total: 8 },
  });
});

test.each([
  // Docker's --env-file and Windows's `set` keep the quotes.
  [
    { DISCORD_TOKEN: '"a.b.c"', MONITOR_PORT: "'9464'" },
    { token: 'a.b.c', monitoring: { port: 9464 } },
  ],
  [
    { DISCORD_TOKEN: '""', DATA_DIR: '"/srv/my data"' },
    { token: undefined, dataDir: resolve('/srv/my data') },
  ],
  [{ DATA_DIR: '~/bot' }, { dataDir: join(homedir(), 'bot') }],
  [{ XDG_DATA_HOME: '~' }, { dataDir: join(homedir(), 'quartermaster') }],
  [{ DATA_DIR: '~bot' }, { dataDir: resolve('~bot') }],
  [{ DISCORD_API_URL: 'http://127.0.0.1:8080/api/v10/' }, { apiUrl: 'http://127.0.0.1:8080/api' }],
  [{ LOG_LEVEL: 'WARN' }, { logLevel: 'warn' }],
])('%j is read as it is meant', (environment, expected) => {
  expect(readConfig(environment)).toMatchObject(expected);
});

test('data that lies in a folder named ~ stays in use', async () => {
  const folder = freshFolder();
  mkdirSync(join(folder, '~', 'bot'), { recursive: true });
  const child = spawnCli(['backup', 'copy.sqlite'], { DATA_DIR: '~/bot', HOME: freshFolder() }, folder);
  await child.exited;
  expect(child.output()).toContain(join(folder, '~', 'bot'));
});

test.each([
  [{ DISCORD_TOKEN: 'my token' }, 'DISCORD_TOKEN must be'],
  [{ DISCORD_API_URL: '127.0.0.1:8080' }, 'DISCORD_API_URL must be'],
  [{ DATABASE_URL: 'mysql://host/bot' }, 'DATABASE_URL must be'],
  [{ GAMES: 'minecraft, chess' }, 'GAMES must be minecraft, xterium or both.'],
  [{ MONITOR_PORT: '65536' }, 'MONITOR_PORT must be'],
  [{ SHARD_IDS: '0' }, 'set together'],
  [{ SHARD_TOTAL: '2' }, 'set together'],
  [{ SHARD_IDS: '2', SHARD_TOTAL: '2' }, 'from 0 to 1'],
  [{ SHARD_IDS: '3-1', SHARD_TOTAL: '4' }, 'SHARD_IDS must list'],
  [{ SHARD_IDS: '0,,1', SHARD_TOTAL: '4' }, 'SHARD_IDS must list'],
  [{ SHARD_IDS: '0', SHARD_TOTAL: '0' }, 'SHARD_TOTAL must be'],
])('%j is refused', (environment, words) => {
  expect(() => readConfig(environment)).toThrow(words);
});

test('an endpoint is on loopback unless told otherwise, and has no shards', () => {
  expect(readConfig({ INTERACTIONS_PORT: '8081' }).endpoint).toEqual({ host: '127.0.0.1', port: 8081 });
  expect(readConfig({ INTERACTIONS_PORT: '80', INTERACTIONS_HOST: '::' }).endpoint).toEqual({ host: '::', port: 80 });
  expect(() => readConfig({ INTERACTIONS_PORT: '8081', SHARD_IDS: '0', SHARD_TOTAL: '1' })).toThrow('has no shards');
});
