import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { WebSocketServer } from 'ws';
import { listen } from '../../lib/http.js';
import { Cdn } from './cdn.js';
import { Emojis } from './emojis.js';
import { Endpoint, type Relay } from './endpoint.js';
import { Gateway } from './gateway.js';
import { APPLICATION_ID, type User } from './ids.js';
import { Interactions } from './interactions.js';
import { closeServer, isLocalRequest, LOOPBACK } from './loopback.js';
import { Messages } from './messages.js';
import { Rest } from './rest.js';

export interface StandInOptions {
  /** How long the bot has for its first answer. Discord gives three seconds. */
  deadlineMs?: number;
  /** The number of shards to recommend. */
  shards?: number;
  /** How many may log in within five seconds. Most bots get 1; the default spares tests the wait. */
  shardsAtOnce?: number;
  relay?: Relay;
}

export interface StandIn {
  /** The bot's DISCORD_TOKEN and DISCORD_API_URL. */
  token: string;
  apiUrl: string;
  gateway: Gateway;
  endpoint: Endpoint;
  rest: Rest;
  cdn: Cdn;
  emojis: Emojis;
  messages: Messages;
  interactions: Interactions;
  /** Everyone who can be picked, by id. */
  users: Map<string, User>;
  /** Sends an interaction the way that the application takes them: to its endpoint, or else over the gateway. */
  deliver(interaction: { token: string; guild_id?: string }): void;
  stop(): Promise<void>;
}

const MAX_GATEWAY_FRAME_BYTES = 4096;

/** Starts a stand-in for Discord on loopback: gateway, REST API and file downloads on one free port. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const { deadlineMs = 3000, shards = 1, shardsAtOnce = 16, relay = async (_to, port) => port } = options;
  // An idle connection that the server closes can be reused by the bot at that very moment, and fail.
  const server = createServer({ keepAliveTimeout: 0 });
  const port = await listen(server, { host: LOOPBACK, port: 0 }, 'Port');
  const host = `${LOOPBACK}:${await relay('discord', port)}`;
  // A real token starts with the application's id in base64.
  const token = `${Buffer.from(APPLICATION_ID).toString('base64url')}.local.${randomUUID()}`;
  const cdn = new Cdn(`http://${host}`);
  const emojis = new Emojis();
  const messages = new Messages(cdn, emojis);
  const interactions = new Interactions(messages, deadlineMs);
  const gateway = new Gateway(`ws://${host}`, token);
  const endpoint = new Endpoint(relay);
  const rest = new Rest(interactions, messages, emojis, {
    token,
    gatewayUrl: gateway.url,
    shards,
    shardsAtOnce,
    endpoint,
  });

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

  const deliver: StandIn['deliver'] = (interaction) => {
    if (!endpoint.url) return gateway.deliver(interaction, interaction.guild_id);
    endpoint
      .post(endpoint.sign(interaction))
      .then((response) => rest.takeResponse(interaction.token, response))
      .catch((error: Error) => interactions.fail(interaction.token, error));
  };

  async function stop(): Promise<void> {
    endpoint.stop();
    for (const socket of sockets.clients) socket.terminate();
    await closeServer(server);
  }

  return {
    token,
    apiUrl: `http://${host}/api`,
    gateway,
    endpoint,
    rest,
    cdn,
    emojis,
    messages,
    interactions,
    users: new Map(),
    deliver,
    stop,
  };
}
