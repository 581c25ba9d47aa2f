// Runs a bot as its own process against a stand-in of its own, and plays members against it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { commands } from '../../dist/commands/index.js';
import { listen } from '../../dist/src/lib/http.js';
import { bundledBook, defaultVersion } from '../../dist/src/minecraft/books/bundled.js';
import { closeServer } from '../../dist/src/playground/discord/loopback.js';
import { createMember } from '../../dist/src/playground/discord/member.js';
import { startStandIn } from '../../dist/src/playground/discord/stand-in.js';
import { Endpoint } from '../../tests/support/endpoint.mjs';
import { createNetwork } from '../../tests/support/network.mjs';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const BOT = path('../../dist/src/cli.js');
export const FLOOR = path('floor.mjs');

export const book = bundledBook(defaultVersion);

/** Every item that is made and not gathered, in a fixed order that keeps families apart. */
export const items = [...book.items.keys()]
  .filter((item) => !book.isGathered(item))
  .map((item, at) => [(at * 7919) % 10_007, item])
  .sort(([a], [b]) => a - b)
  .map(([, item]) => item);

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'quartermaster-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The commands are registered beforehand, as they are on any start but the first. */
async function standIn(relay) {
  const discord = await startStandIn({ deadlineMs: 60_000, relay });
  discord.rest.commands = commands.map(({ definition }, at) => ({ type: 1, ...definition, id: String(at + 1) }));
  return Object.assign(discord, { endpoint: new Endpoint(discord, relay) });
}

async function freePort() {
  const server = createServer();
  const port = await listen(server, { host: '127.0.0.1', port: 0 }, 'Port');
  await closeServer(server);
  return port;
}

async function answersPing({ endpoint }, child) {
  while (child.exitCode === null) {
    if ((await endpoint.post(endpoint.sign({ type: 1 })).catch(() => undefined))?.resume()) return;
    await sleep(5);
  }
  throw new Error('The bot ended while starting');
}

export async function launch(entry, folder, { env = {}, overHttp = false, network } = {}) {
  const line = network && createNetwork(network);
  const discord = await standIn(line?.relay);
  const port = overHttp ? await freePort() : undefined;
  if (port) await discord.endpoint.pointAt(port);
  const began = performance.now();
  const child = fork(entry, ['start'], {
    cwd: folder,
    execArgv: [
      '--expose-gc',
      '--import',
      new URL('probe.mjs', import.meta.url).href,
      ...(process.env.BENCH_NODE_ARGS?.split(' ') ?? []),
    ],
    env: {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATA_DIR: folder,
      LOG_LEVEL: 'error',
      INTERACTIONS_PORT: port,
      ...env,
    },
  });
  await (overHttp ? answersPing(discord, child) : once(discord.gateway, 'ready'));
  const readyMs = performance.now() - began;
  const members = Array.from({ length: 200 }, () => createMember(discord));
  const member = (at) => members[at % members.length];

  return {
    discord,
    began,
    readyMs,
    member,
    craft: (at, more) =>
      finalAnswer(
        member(at).command('craft', {
          item: items[at % items.length],
          amount: String(1 + ((at * 37) % 5000)),
          ...more,
        }),
      ),
    pick: (at, message, customId, value) => member(at).use(message, customId, [value]).next(),
    suggest: (at, typed) => member(at).autocomplete('craft', 'item', { item: typed }).next(),
    async probe({ collect = false } = {}) {
      child.send({ collect });
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
      line?.stop();
      discord.endpoint.stop();
      await discord.stop();
    },
  };
}

/** An interaction's answer, after any deferral and progress messages. */
export async function finalAnswer(exchange) {
  for (;;) {
    const answer = await exchange.next();
    if (answer.kind === 'reply' || (answer.kind !== 'defer' && answer.message.embeds.length > 0)) return answer;
  }
}

/** The first option of a reply's first dropdown that is not the one in use. */
export function firstPick({ components }) {
  const { custom_id, options } = components[0].components[0];
  return [custom_id, options.find((option) => !option.default).value];
}

/** The milliseconds that each of `count` calls took, with `inFlight` of them under way at a time. */
export async function timeCalls(count, call, inFlight = 1) {
  const times = [];
  let next = 0;
  async function work() {
    while (next < count) {
      const began = performance.now();
      await call(next++);
      times.push(performance.now() - began);
    }
  }
  await Promise.all(Array.from({ length: inFlight }, work));
  return times;
}
