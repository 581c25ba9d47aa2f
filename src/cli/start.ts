import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { commandsFor } from '../../commands/index.js';
import { type App, startApp } from '../app.js';
import type { Config } from '../config.js';

/** Under the ten seconds that Docker waits before it kills. */
const STOP_WITHIN_MS = 8000;
/** On a host with much memory, V8 would let each thread's heap grow to four times what is in use before collecting. */
const HEAP_GROWTH = '--heap-growing-percent=30';

async function start(config: Config): Promise<App> {
  const commands = commandsFor(config.games);
  if (config.token || config.isProduction) return startApp(config, commands);
  return (await import('./playground.js')).startInPlayground(config, commands);
}

/** The listeners stay, since Ctrl+C under `npm start` arrives twice and the second must not cut replies short. */
const askedToStop = (): Promise<void> =>
  new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve());
  });

/** Runs until a signal comes or Discord turns the bot away for good. */
export async function runStart(args: string[], config: Config): Promise<void> {
  parseArgs({ args });
  setFlagsFromString(HEAP_GROWTH);
  // A full disk or a closed pipe under the log is no reason to stop answering.
  process.stdout.on('error', () => {});
  const signalled = askedToStop();
  const starting = start(config).then((app) => {
    process.on('unhandledRejection', (error) => app.log.error({ err: error }, 'A promise failed unobserved'));
    return app;
  });
  const failure = await Promise.race([signalled, starting.then((app) => app.failed)]);
  await Promise.race([starting.then((app) => app.stop()), sleep(STOP_WITHIN_MS)]);
  if (failure) throw failure;
  // Idle connections and workers would keep the process a while longer.
  process.exit(0);
}
