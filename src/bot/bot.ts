import { setMaxListeners } from 'node:events';
import type { RESTOptions } from '@discordjs/rest';
import PQueue from 'p-queue';
import { explainFailure, fetchApplication, settingsAdvice } from './application.js';
import { createBoundary, type Observer } from './boundary.js';
import type { Command } from './command.js';
import type { Services } from './context.js';
import { watchIcons } from './icons.js';
import { LiveMessages } from './live-messages.js';
import { Outbox } from './outbox.js';
import { registerCommands } from './register.js';
import { Router } from './router.js';
import { type Connection, createCallbacks, type Handle, type Listener, RetryingRest } from './transport.js';
import { UpdateQueue } from './update-queue.js';

/** A handler that outlasts a stop by this long gets an apology, or Discord would go on showing "thinking…". */
const FINISH_WITHIN_MS = 6000;

const restOptions = ({ apiUrl }: Connection): Partial<RESTOptions> => ({
  // Discord exempts interaction replies from its 50 requests a second, but the client would hold edits to it.
  globalRequestsPerSecond: Number.POSITIVE_INFINITY,
  // Every edited reply leaves a queue behind, which would stay for an hour.
  handlerSweepInterval: 60_000,
  // The usual 15 seconds are too few for a picture on a slow line.
  timeout: 60_000,
  // The client's own retries have no pause, and leave out a connection that Discord has closed.
  retries: 0,
  // A live message is tried again later, from the database, and does not hold up the others.
  rejectOnRateLimit: ({ route, retryAfter }) => route.startsWith('/channels') && retryAfter > 5000,
  ...(apiUrl && { api: apiUrl }),
});

/** Answers interactions with these commands, from the gateway or at an endpoint. Its `stop` finishes those in flight. */
export async function startBot(
  connection: Connection,
  commands: readonly Command[],
  services: Services,
  observe?: Observer,
): Promise<Listener> {
  const { store, log } = services;
  const { endpoint } = connection;
  const rest = new RetryingRest(restOptions(connection)).setToken(connection.token);
  const application = await fetchApplication(rest).catch((error: unknown) => Promise.reject(explainFailure(error)));
  for (const advice of settingsAdvice(application, endpoint !== undefined)) log.warn(advice);

  const icons = watchIcons(rest, application.id, log);
  const registering = registerCommands(rest, application, commands);
  const router = new Router(commands);
  const outbox = new Outbox(icons, registering);
  const live = new LiveMessages(application.id, router, { rest, outbox }, services);
  const senders = { rest, outbox, live, updates: new UpdateQueue() };
  const unfinished = new AbortController();
  setMaxListeners(0, unfinished.signal);
  const boundary = createBoundary(router, senders, services, unfinished.signal, observe);
  const inFlight = new PQueue();
  const handle: Handle = (...received) => inFlight.add(() => boundary(...received));

  let listener: Listener | undefined;
  async function stop(): Promise<void> {
    setTimeout(() => unfinished.abort(new Error('The bot is stopping')), FINISH_WITHIN_MS).unref();
    await listener?.stop();
    await Promise.all([inFlight.onIdle(), live.stop()]);
    icons.stop();
  }

  try {
    const receiver = { handle, viaCallback: createCallbacks(restOptions(connection)), store, log };
    // Each is loaded only if it is used: the gateway brings all of discord.js with it.
    listener = endpoint
      ? await (await import('./endpoint.js')).listenAtEndpoint(endpoint, application.verify_key, receiver)
      : await (await import('./gateway.js')).listenToGateway(connection, receiver);
    const { registered } = await registering;
    log.info({ application: application.name, registered }, 'Ready');
  } catch (error) {
    await stop();
    throw explainFailure(error);
  }
  return { ...listener, stop };
}
