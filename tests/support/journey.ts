/*
 * Journeys drive the real bot through the stand-in for Discord.
 *
 *   const journey = useJourney();                 // one bot for the file; or `await startJourney()` inside a test
 *   test('bamboo sticks', async () => {
 *     const plan = await journey.member({ locale: 'id' }).run('craft', { item: 'stick' });
 *     const picked = await plan.pick(/bamboo/i);  // also click(label), submit(fields), next(); see reply.ts
 *     expect(picked.text).toContain('Bamboo');
 *   });
 *
 * Each member() is a new person, in one shared server unless given a `guildId` (null for a direct message).
 * Whatever the stand-in refuses fails the test. For faults, see `discord.rest.failNext`, `discord.gateway.drop`
 * and an upload's `serve`. With `{ bot: false }`, `spawn()` runs the built program instead, to kill and start again.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { startApp } from '../../src/app.js';
import { readConfig } from '../../src/config.js';
import type { Profile } from '../../src/playground/discord/member.js';
import type { StandInOptions } from '../../src/playground/discord/stand-in.js';
import { type CliProcess, spawnCli } from './cli-process.js';
import { createNetwork } from './network.mjs';
import { createPlayer, type Player } from './player.js';
import { freePort } from './programs.js';
import { startTestStandIn } from './stand-in.js';

type Environment = Record<string, string>;

export interface JourneyOptions extends StandInOptions {
  /** All of the bot's commands, unless given. */
  commands?: Parameters<typeof startApp>[1];
  env?: Environment;
  /** Puts a slow line between the bot and Discord: see network.mjs. */
  network?: object;
  /** False to start no bot in this process. */
  bot?: boolean;
  /** Takes interactions at an endpoint. OVER_HTTP=1 makes it the default for a bot in this process. */
  overHttp?: boolean;
}

/** Far above Discord's three seconds, which a busy machine can miss through no fault of the bot's. */
const PATIENT_DEADLINE_MS = 30_000;

export class Journey {
  discord!: Awaited<ReturnType<typeof startTestStandIn>>;
  dataDir = '';
  /** What the stand-in has refused. A test that expects a refusal takes it out with `splice(0)`. */
  readonly refusals: string[] = [];
  #app: { stop(): Promise<void> } | undefined;
  #port: number | undefined;
  #network: ReturnType<typeof createNetwork> | undefined;
  readonly #processes: CliProcess[] = [];

  constructor(private readonly options: JourneyOptions) {}

  get env(): Environment {
    const { token, apiUrl } = this.discord;
    const endpoint = this.#port === undefined ? {} : { INTERACTIONS_PORT: String(this.#port) };
    return { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATA_DIR: this.dataDir, ...endpoint, ...this.options.env };
  }

  member(profile?: Profile): Player {
    return createPlayer(this.discord, profile);
  }

  async start(): Promise<void> {
    this.dataDir = mkdtempSync(join(tmpdir(), 'quartermaster-'));
    this.#network = this.options.network && createNetwork(this.options.network);
    this.discord = await startTestStandIn({
      deadlineMs: PATIENT_DEADLINE_MS,
      relay: this.#network?.relay,
      ...this.options,
    });
    this.discord.rest.on('refused', ({ code, message }) => this.refusals.push(`${code} ${message}`));
    const { bot = true, overHttp = bot && Boolean(process.env.OVER_HTTP) } = this.options;
    if (overHttp) {
      this.#port = await freePort();
      await this.discord.endpoint.pointAt(this.#port);
    }
    if (bot) await this.restart();
  }

  /** Stops the bot in this process, and starts a new one on the same data. */
  async restart(): Promise<void> {
    await this.#app?.stop();
    const config = readConfig({ LOG_LEVEL: 'error', ...this.env });
    const commands = this.options.commands ?? (await import('../../commands/index.js')).commandsFor(config.games);
    this.#app = await startApp(config, commands);
  }

  /** Runs `dist/src/cli.js start` on the journey's data, and waits until it is connected and has its commands. */
  async spawn(env: Environment = {}): Promise<CliProcess> {
    const child = spawnCli(['start'], { ...this.env, ...env }, this.dataDir);
    this.#processes.push(child);
    await child.printed(/"Ready"/);
    return child;
  }

  async stop(): Promise<void> {
    await Promise.all([this.#app?.stop(), ...this.#processes.map((child) => child.kill())]);
    this.#network?.stop();
    await this.discord.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}

function expectNoRefusals(journey: Journey): void {
  expect(journey.refusals.splice(0), 'requests that Discord would refuse').toEqual([]);
}

/** One bot for all the tests of a file or a `describe`. */
export function useJourney(options: JourneyOptions = {}): Journey {
  const journey = new Journey(options);
  beforeAll(() => journey.start());
  afterEach(() => expectNoRefusals(journey));
  afterAll(() => journey.stop());
  return journey;
}

/** A bot for the current test alone, stopped when the test ends. */
export async function startJourney(options: JourneyOptions = {}): Promise<Journey> {
  const journey = new Journey(options);
  onTestFinished(async () => {
    await journey.stop();
    expectNoRefusals(journey);
  });
  await journey.start();
  return journey;
}
