import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { createDownload } from '../../src/bot/download.js';
import type { StandIn } from '../../src/playground/discord/stand-in.js';
import { startTestStandIn } from '../support/stand-in.js';

let discord: StandIn;
let elsewhere: StandIn;
beforeAll(async () => {
  [discord, elsewhere] = await Promise.all([startTestStandIn(), startTestStandIn()]);
});
afterAll(() => Promise.all([discord.stop(), elsewhere.stop()]));

function attach(upload, host = discord) {
  const { url, size } = host.cdn.store({ name: 'list.txt', data: '64 piston', ...upload });
  return { name: 'list.txt', url, size };
}
const downloader = (timeoutMs?: number) => createDownload(discord.apiUrl, timeoutMs);
const refused = (key: string) => ({ reason: { key } });

test('a file arrives whole, up to the limit', async () => {
  expect(String((await downloader()(attach({}), 9)).bytes)).toBe('64 piston');
});

test('a file that says it is too large is not fetched', async () => {
  const serve = vi.fn();
  await expect(downloader()(attach({ serve }), 8)).rejects.toMatchObject(refused('error.fileTooLarge'));
  expect(serve).not.toHaveBeenCalled();
});

test('a file that is larger than it said is cut off', async () => {
  const closed = vi.fn();
  const serve = (response) => response.on('close', closed).write(Buffer.alloc(5000));
  await expect(downloader()(attach({ serve }), 1000)).rejects.toMatchObject(refused('error.fileTooLarge'));
  await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 10_000);
});

test.each([
  ['never starts', () => {}],
  ['stalls', (response) => response.write('64 pis')],
  ['breaks off', (response) => response.writeHead(200, { 'content-length': 9 }).write('6', () => response.destroy())],
  ['has expired', (response) => response.writeHead(404).end('Gone')],
])('a download that %s is refused', async (_name, serve) => {
  await expect(downloader(200)(attach({ serve }))).rejects.toMatchObject(refused('error.download'));
});

test('a download that stalls is refused although garbage is collected meanwhile', async () => {
  setFlagsFromString('--expose-gc');
  const collecting = setInterval(runInNewContext('gc'), 50);
  onTestFinished(() => clearInterval(collecting));
  const stalling = attach({ serve: (response) => response.write('64 pis') });
  await expect(downloader(600)(stalling)).rejects.toMatchObject(refused('error.download'));
});

test('another origin is not asked, directly or by a redirect', async () => {
  const serve = vi.fn((response) => response.end());
  const foreign = attach({ serve }, elsewhere);
  const redirecting = attach({ serve: (response) => response.writeHead(302, { location: foreign.url }).end() });
  for (const attachment of [foreign, redirecting]) {
    await expect(downloader()(attachment)).rejects.toMatchObject(refused('error.download'));
  }
  expect(serve).not.toHaveBeenCalled();
});
