import { startBot } from './bot/bot.js';
import type { Command } from './bot/command.js';
import { createDownload } from './bot/download.js';
import { createRateLimit } from './bot/rate-limit.js';
import type { Listener } from './bot/transport.js';
import type { Config } from './config.js';
import { StartupError } from './lib/startup-error.js';
import { createLog, type Log } from './log.js';
import type { Monitor } from './monitoring/monitor.js';
import { openStore, type Store } from './store/store.js';
import { keepSweeping } from './store/sweep.js';

export interface App {
  readonly log: Log;
  readonly store: Store;
  /** Resolves if Discord turns the bot away for good. */
  readonly failed: Promise<StartupError>;
  stop(): Promise<void>;
}

/** Opens the database and runs the bot with these commands. Discord comes last, since it counts every login. */
export async function startApp(config: Config, commands: readonly Command[]): Promise<App> {
  const { token, apiUrl, shards, endpoint, monitoring } = config;
  if (!token) throw new StartupError('DISCORD_TOKEN is not set: copy it from the Bot page of the Developer Portal.');
  const log = createLog(config.logLevel, [token, config.databaseUrl]);
  const store = await openStore(config);
  const services = { store, log, rateLimited: createRateLimit(), download: createDownload(apiUrl) };
  const sweeping = new AbortController();
  let monitor: Monitor | undefined;
  let bot: Listener | undefined;

  async function stop(): Promise<void> {
    sweeping.abort();
    await bot?.stop();
    monitor?.stop();
    await store.close();
  }

  try {
    if (monitoring) {
      const { startMonitor } = await import('./monitoring/monitor.js');
      const transport = endpoint ? 'endpoint' : 'gateway';
      monitor = await startMonitor(monitoring, { store, log, transport, isUp: () => bot?.isUp() ?? false });
    }
    bot = await startBot({ token, apiUrl, shards, endpoint }, commands, services, monitor?.observe);
  } catch (error) {
    await stop();
    throw error;
  }
  keepSweeping(store, log, sweeping.signal);
  return { log, store, failed: bot.failed, stop };
}
