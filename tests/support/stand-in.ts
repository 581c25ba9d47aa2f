// The playground's stand-in for Discord, with what only tests need: faults, an endpoint, and uploads of emojis.
import { RESTJSONErrorCodes } from 'discord.js';
import { z } from 'zod';
import { sendJson } from '../../src/lib/http.js';
import { ApiError, invalidBody, parseBody } from '../../src/playground/discord/api-error.js';
import { APPLICATION_ID } from '../../src/playground/discord/ids.js';
import { type StandInOptions, startStandIn } from '../../src/playground/discord/stand-in.js';
import { Endpoint } from './endpoint.mjs';

/** A failure to answer with, in place of the next matching requests. */
interface Fault {
  /** `reset` cuts the connection. */
  status: number | 'reset';
  code?: number;
  /** The request takes effect, and only its confirmation is lost. */
  isTaken?: boolean;
  times?: number;
  /** Matched against the method and path, such as `POST /interactions/1/abc/callback`. */
  route?: RegExp;
}

const RETRY_AFTER_SECONDS = 0.05;

function addFaults(rest): void {
  const faults: Fault[] = [];
  const respond = rest.respond.bind(rest);
  rest.failNext = (fault: Fault) => faults.push(...Array(fault.times ?? 1).fill(fault));
  rest.respond = (call, response) => {
    const at = faults.findIndex(({ route }) => route?.test(call.route) ?? true);
    if (at < 0) return respond(call, response);
    const [{ status, code = 0, isTaken }] = faults.splice(at, 1);
    if (isTaken) rest.resultOf(call);
    if (status === 429) response.setHeader('retry-after', RETRY_AFTER_SECONDS);
    if (status === 'reset') response.destroy();
    else sendJson(response, status, { code, message: 'A fault that was asked for', retry_after: RETRY_AFTER_SECONDS });
  };
}

/** An upload may declare an untrue `size`, and bring a `serve` that stalls, redirects or fails its download. */
function addFaultyUploads(cdn): void {
  const [store, serve] = [cdn.store.bind(cdn), cdn.serve.bind(cdn)];
  const handlers = new Map();
  cdn.store = (upload) => {
    const stored = store(upload);
    if (upload.serve) handlers.set(stored.id, upload.serve);
    return { ...stored, size: upload.size ?? stored.size };
  };
  cdn.serve = (id, response) => (handlers.has(id) ? handlers.get(id)(response) : serve(id, response));
}

const MAX_EMOJIS = 2000;
const DATA_URI = /^data:image\/(?:png|jpeg|gif|webp);base64,/;

const emojiBody = z.object({
  name: z.string().regex(/^\w{2,32}$/, 'must be 2 to 32 letters, digits or underscores'),
  image: z
    .string()
    .regex(DATA_URI, 'must be a picture as a data URI')
    .transform((uri) => Buffer.from(uri.replace(DATA_URI, ''), 'base64'))
    .refine(({ length }) => length > 0 && length <= 256 * 1024, 'must be a picture of 256 KiB at most'),
});

function addEmojiUploads({ rest, emojis }): void {
  emojis.upload = (json) => {
    const { name, image } = parseBody(emojiBody, json);
    if (emojis.all().some((emoji) => emoji.name === name)) throw invalidBody([`name: ${name} is already taken`]);
    if (emojis.all().length < MAX_EMOJIS) return emojis.add(name, async () => image);
    throw new ApiError(400, RESTJSONErrorCodes.MaximumNumberOfEmojisReached, 'Maximum number of emojis reached');
  };
  /** As the operator can in the Developer Portal. */
  emojis.remove = (name) => emojis.byId.delete(emojis.all().find((emoji) => emoji.name === name).id);
  rest.botRoutes.set(`POST /applications/${APPLICATION_ID}/emojis`, emojis.upload);
}

export async function startTestStandIn(options: StandInOptions = {}) {
  const discord = await startStandIn(options);
  const { gateway, stop } = discord;
  const endpoint = new Endpoint(discord, options.relay);
  addFaults(discord.rest);
  addFaultyUploads(discord.cdn);
  addEmojiUploads(discord);
  /** Closes every connection with the given code, or without one cuts it as a failing network would. */
  gateway.drop = (code?: number) => {
    for (const { socket } of gateway.sessions) code === undefined ? socket.terminate() : socket.close(code);
  };
  return Object.assign(discord, { endpoint, stop: () => stop().then(() => endpoint.stop()) });
}
