import { createPublicKey, verify } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { InteractionResponseType, InteractionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { type Address, listen, readBody, sendJson } from '../lib/http.js';
import { MEBIBYTE } from '../lib/units.js';
import { isFirstDelivery, MAX_CLOCK_GAP_MS } from '../store/interactions.js';
import { failingFast, type Store } from '../store/store.js';
import { StoreUnavailable } from '../store/unavailable.js';
import { parseRequest, type Request } from './request.js';
import type { Listener, Outgoing, Receiver } from './transport.js';

/** The largest interactions, a click or a message command with its whole message, are a small part of this. */
const MAX_BODY_BYTES = MEBIBYTE;
/** Longer than a proxy keeps an idle connection, so that it never sends a request on one that is being closed. */
const KEEP_ALIVE_MS = 75_000;
const RECEIVE_WITHIN_MS = 10_000;

const signedSchema = z.object({
  'x-signature-ed25519': z.string().regex(/^[0-9a-f]{128}$/i),
  'x-signature-timestamp': z.string().regex(/^\d{1,12}$/),
});
const typeSchema = z.object({ type: z.number() });

/** A request that is turned away, with the HTTP status that says why. */
class Rejection extends Error {
  constructor(readonly status: number) {
    super(`Rejected with ${status}`);
  }
}

/** Takes interactions as signed POSTs to /interactions. */
export async function listenAtEndpoint(
  address: Address,
  verifyKey: string,
  { handle, viaCallback, store, log }: Receiver,
): Promise<Listener> {
  const x = Buffer.from(verifyKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });

  /** The body of a recent request that Discord signed. Nothing of it is parsed before that is known. */
  async function signedBody(incoming: IncomingMessage): Promise<Buffer> {
    if (incoming.url?.split('?')[0] !== '/interactions') throw new Rejection(404);
    if (incoming.method !== 'POST') throw new Rejection(405);
    const body = await readBody(incoming, MAX_BODY_BYTES).catch(() => Promise.reject(new Rejection(400)));
    if (!body) throw new Rejection(413);
    const headers = signedSchema.safeParse(incoming.headers).data;
    if (!headers) throw new Rejection(401);
    const { 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp } = headers;
    const signed = Buffer.concat([Buffer.from(timestamp), body]);
    if (!verify(null, signed, key, Buffer.from(signature, 'hex'))) throw new Rejection(401);
    const ageMs = Date.now() - Number(timestamp) * 1000;
    if (Math.abs(ageMs) <= MAX_CLOCK_GAP_MS) return body;
    log.warn({ ageMs }, 'Refused a signed request for its time: it is a replay, or this clock is wrong');
    throw new Rejection(401);
  }

  function requestIn(body: Buffer): Request | 'ping' {
    try {
      const payload: unknown = JSON.parse(body.toString());
      return typeSchema.parse(payload).type === InteractionType.Ping ? 'ping' : parseRequest(payload);
    } catch (error) {
      log.error({ err: error }, 'An interaction could not be read');
      throw new Rejection(400);
    }
  }

  /** Turns a replay away. A request that cannot be recorded is answered without the database, so it changes nothing. */
  async function storeFor({ id, action }: Request): Promise<Store> {
    try {
      if (action.kind === 'autocomplete' || (await store.withDeadline(isFirstDelivery(store, id)))) return store;
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      log.warn({ err: error }, 'An interaction could not be recorded');
      return failingFast(store);
    }
    throw new Rejection(409);
  }

  function end(response: ServerResponse, status: number, body?: object): void {
    if (response.headersSent) return;
    // Closing spares reading the rest of an oversized body, and lets a server that is stopping finish.
    if (status === 413 || !server.listening) response.setHeader('connection', 'close');
    if (body) sendJson(response, status, body);
    else response.writeHead(status).end();
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = requestIn(await signedBody(incoming));
    if (request === 'ping') return end(response, 200, { type: InteractionResponseType.Pong });
    const callback = viaCallback(request);
    const transport = {
      respond: (first: Outgoing) => callback.respond(first).then(() => end(response, 202)),
      respondInline: (body: object) => end(response, 200, body),
    };
    await handle(request, transport, await storeFor(request));
    // Only if Discord took no response at all is this one still open.
    end(response, 500);
  }

  const timeouts = { requestTimeout: RECEIVE_WITHIN_MS, connectionsCheckingInterval: RECEIVE_WITHIN_MS / 2 };
  const server = createServer({ ...timeouts, keepAliveTimeout: KEEP_ALIVE_MS }, (incoming, response) => {
    serve(incoming, response).catch((error: unknown) => {
      if (!(error instanceof Rejection)) log.error({ err: error }, 'The endpoint failed');
      end(response, error instanceof Rejection ? error.status : 500);
    });
  });
  await listen(server, address, 'INTERACTIONS_PORT');
  server.on('error', (error) => log.error({ err: error }, 'The endpoint could not accept a connection'));
  log.info({ address: server.address() }, 'Taking interactions at /interactions');

  return {
    failed: new Promise(() => {}),
    isUp: () => server.listening,
    stop: () => new Promise((resolve) => server.close(() => resolve())),
  };
}
