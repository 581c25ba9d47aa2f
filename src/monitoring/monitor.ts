import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { sql } from 'kysely';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from '../bot/boundary.js';
import { type Address, listen, sendJson } from '../lib/http.js';
import type { Log } from '../log.js';
import type { Store } from '../store/store.js';

export interface Monitor {
  readonly observe: Observer;
  stop(): void;
}

interface Watched {
  readonly store: Store;
  readonly log: Log;
  readonly transport: 'gateway' | 'endpoint';
  /** Every shard of this process is connected, or its endpoint takes requests. */
  isUp(): boolean;
}

/** Serves /health and /metrics. */
export async function startMonitor(address: Address, { store, log, transport, isUp }: Watched): Promise<Monitor> {
  const register = new Registry();
  const metric = (name: string, help: string) => ({ name: `quartermaster_${name}`, help, registers: [register] });
  collectDefaultMetrics({ register });
  const interactions = new Counter({
    ...metric('interactions_total', 'Interactions, by the command or control used and by how they ended'),
    labelNames: ['handler', 'outcome'],
  });
  const durations = new Histogram({
    ...metric('interaction_seconds', 'Time from receiving an interaction until Discord has taken the answer'),
    labelNames: ['handler'],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 3, 10],
  });
  const transportUp = new Gauge(metric(`${transport}_up`, 'Whether interactions are being taken'));
  const databaseUp = new Gauge(metric('database_up', 'Whether the database answers'));

  async function serve({ url = '' }: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path] = url.split('?');
    if (path !== '/health' && path !== '/metrics') return void response.writeHead(404).end();
    const reading = store.withDeadline(sql`select 1 from settings limit 1`.execute(store.db));
    const database = await reading.then(Boolean, () => false);
    // Without its database the bot still answers, and restarting it would only use up logins.
    if (path === '/health') return sendJson(response, isUp() ? 200 : 503, { [transport]: isUp(), database });
    transportUp.set(Number(isUp()));
    databaseUp.set(Number(database));
    response.setHeader('content-type', register.contentType).end(await register.metrics());
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error: unknown) => {
      log.error({ err: error }, 'Monitoring failed');
      response.destroy();
    });
  });
  await listen(server, address, 'MONITOR_PORT');
  log.info({ address: server.address() }, 'Serving /health and /metrics');

  return {
    observe(handler, outcome, seconds) {
      interactions.inc({ handler, outcome });
      durations.observe({ handler }, seconds);
    },
    stop: () => server.close().closeAllConnections(),
  };
}
