import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { WebSocketServer } from 'ws';
import { listen } from '../../lib/http.js';
import { Cdn } from './cdn.js';
import { Gateway, type Sharding } from './gateway.js';
import { APPLICATION_ID, type User } from './ids.js';
import { Interactions } from './interactions.js';
import { closeServer, isLocalRequest, LOOPBACK } from './loopback.js';
import { Messages } from './messages.js';
import { Rest } from './rest.js';

export interface StandInOptions extends Sharding {
  /** How long the bot has for its first answer. Discord gives three seconds. */
  deadlineMs?: number;
  /** Gives the port at which the bot reaches this one. It can put a slow line between them. */
  relay?(to: 'discord', port: number): Promise<number>;
}

export type StandIn = Awaited<ReturnType<typeof startStandIn>>;

const MAX_GATEWAY_FRAME_BYTES = 4096;

/** Starts a stand-in for Discord on loopback: gateway, REST API and file downloads on one free port. */
export async function startStandIn(options: StandInOptions = {}) {
  // An idle connection that the server closes can be reused by the bot at that very moment, and fail.
  const server = createServer({ keepAliveTimeout: 0 });
  const port = await listen(server, { host: LOOPBACK, port: 0 }, 'Port');
  const host = `${LOOPBACK}:${(await options.relay?.('discord', port)) ?? port}`;
  // A real token starts with the application's id in base64.
  const token = `${Buffer.from(APPLICATION_ID).toString('base64url')}.local.${randomUUID()}`;
  const cdn = new Cdn(`http://${host}`);
  const messages = new Messages(cdn);
  const interactions = new Interactions(messages, options.deadlineMs ?? 3000);
  const gateway = new Gateway(`ws://${host}`, token, options);
  const rest = new Rest(interactions, messages, gateway);

  server.on('request', (request, response) => {
    const [, fileId] = /^\/attachments\/\d+\/(\d+)\//.exec(request.url ?? '') ?? [];
    if (!isLocalRequest(request)) response.writeHead(403).end();
    else if (fileId) cdn.serve(fileId, response);
    else rest.serve(request, response).catch((error) => response.writeHead(500).end(String(error)));
  });
  const sockets = new WebSocketServer({
    server,
    maxPayload: MAX_GATEWAY_FRAME_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocalRequest(req),
  });
  sockets.on('connection', (socket) => gateway.accept(socket));

  async function stop(): Promise<void> {
    for (const socket of sockets.clients) socket.terminate();
    await closeServer(server);
  }

  const deliver = (interaction: { token: string; guild_id?: string }): void =>
    gateway.deliver(interaction, interaction.guild_id);
  /** Everyone who can be picked, by id. */
  const users = new Map<string, User>();
  const parts = { gateway, rest, cdn, emojis: messages.emojis, messages, interactions, users };
  return { ...parts, token, apiUrl: `http://${host}/api`, deliver, stop };
}
