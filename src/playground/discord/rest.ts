import { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { RESTJSONErrorCodes as Code, MessageFlags } from 'discord.js';
import { sendJson } from '../../lib/http.js';
import { ApiError, parseBody } from './api-error.js';
import { type Emojis, UnknownEmojiError } from './emojis.js';
import type { Endpoint } from './endpoint.js';
import { APPLICATION_ID, BOT_USER, newId } from './ids.js';
import type { Interactions } from './interactions.js';
import { commandsBody, type RegisteredCommand } from './limits/commands.js';
import { messageBody } from './limits/message.js';
import type { Message, Messages } from './messages.js';
import { readSent, type Sent } from './request-body.js';

/** A failure to answer with, in place of the next matching requests. */
export interface Fault {
  /** `reset` cuts the connection. */
  status: number | 'reset';
  code?: number;
  /** The request takes effect, and only its confirmation is lost. */
  isTaken?: boolean;
  times?: number;
  /** Matched against the method and path, such as `POST /interactions/1/abc/callback`. */
  route?: RegExp;
}

interface RestSettings {
  token: string;
  gatewayUrl: string;
  shards: number;
  shardsAtOnce: number;
  endpoint: Endpoint;
}

/** What a second try is told if the first was taken. The bot is expected to carry on. */
const UNFORESEEABLE = [Code.InteractionHasAlreadyBeenAcknowledged, Code.UnknownMessage];
const RETRY_AFTER_SECONDS = 0.05;
const INTERACTION_ROUTE = /^\w+ \/(interactions|webhooks)\/\d+\/([^/]+)(?:\/callback|\/messages\/([^/]+))?$/;

function sendFault(response: ServerResponse, { status, code = 0 }: Fault): void {
  if (status === 429) response.setHeader('retry-after', RETRY_AFTER_SECONDS);
  if (status === 'reset') response.destroy();
  else sendJson(response, status, { code, message: 'A fault that was asked for', retry_after: RETRY_AFTER_SECONDS });
}

/** The routes of Discord's REST API that a bot made of interactions calls. */
export class Rest extends EventEmitter<{
  request: [route: string, json: unknown];
  registered: [];
  refused: [ApiError];
}> {
  commands: RegisteredCommand[] = [];
  /** The switch of that name in the Developer Portal. */
  allowsUserInstall = true;
  /** False where the bot has no member in the server, or may not view the channel. */
  seesChannels = true;
  private readonly faults: Fault[] = [];

  constructor(
    private readonly interactions: Interactions,
    private readonly messages: Messages,
    private readonly emojis: Emojis,
    private readonly settings: RestSettings,
  ) {
    super();
  }

  failNext({ times = 1, ...fault }: Fault): void {
    for (let made = 0; made < times; made++) this.faults.push(fault);
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '', query = ''] = (request.url ?? '').split('?');
    const route = `${request.method} ${path.replace('/api/v10', '').replace('%40', '@')}`;
    const [, family, token = '', messageId] = INTERACTION_ROUTE.exec(route) ?? [];
    try {
      const sent = await readSent(request);
      this.emit('request', route, sent.json);
      const fault = this.takeFault(route);
      if (fault && !fault.isTaken) return sendFault(response, fault);

      let result: object | undefined;
      if (family === 'interactions') result = this.interactions.callback(token, sent);
      else if (family === 'webhooks') result = this.webhook(request.method, token, messageId, sent);
      else result = this.botRoute(route, request.headers.authorization, sent);

      if (fault) sendFault(response, fault);
      else if (result && (family !== 'interactions' || query.includes('with_response=true')))
        sendJson(response, 200, result);
      else response.writeHead(204).end();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!(error instanceof UnknownEmojiError || UNFORESEEABLE.includes(error.code)))
        this.interactions.fail(token, error);
      this.emit('refused', error);
      sendJson(response, error.status, { code: error.code, message: error.message });
    }
  }

  /** Takes what an interactions endpoint answered: the first response, or 202 if that goes to the callback route. */
  async takeResponse(token: string, response: IncomingMessage): Promise<void> {
    if (response.statusCode !== 200) {
      response.resume();
      if (response.statusCode === 202) return;
      throw new Error(`The endpoint answered ${response.statusCode}`);
    }
    try {
      this.interactions.callback(token, await readSent(response));
    } catch (error) {
      if (error instanceof ApiError) this.emit('refused', error);
      throw error;
    }
  }

  private takeFault(route: string): Fault | undefined {
    const at = this.faults.findIndex((fault) => fault.route?.test(route) ?? true);
    return at < 0 ? undefined : this.faults.splice(at, 1)[0];
  }

  private webhook(method: string | undefined, token: string, id: string | undefined, sent: Sent): object | undefined {
    if (method === 'POST' && !id) return this.interactions.followUp(token, sent);
    if (method === 'GET' && id) return this.interactions.read(token, id);
    if (method === 'PATCH' && id) return this.interactions.edit(token, id, sent);
    if (method !== 'DELETE' || !id) throw new ApiError(405, 0, '405: Method Not Allowed');
    this.interactions.remove(token, id);
    return undefined;
  }

  private botRoute(route: string, authorization: string | undefined, sent: Sent): object {
    const { token, gatewayUrl, shards, shardsAtOnce, endpoint } = this.settings;
    if (authorization !== `Bot ${token}`) throw new ApiError(401, 0, '401: Unauthorized');
    const [, channelId, messageId] = /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/.exec(route) ?? [];
    if (channelId && messageId) return this.editInChannel(channelId, messageId, sent);
    switch (route) {
      case 'GET /gateway/bot': {
        const session_start_limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: shardsAtOnce };
        return { url: gatewayUrl, shards, session_start_limit };
      }
      case 'GET /applications/@me':
        return {
          id: APPLICATION_ID,
          name: BOT_USER.username,
          bot: BOT_USER,
          flags: 0,
          verify_key: endpoint.verifyKey,
          interactions_endpoint_url: endpoint.url ?? null,
          integration_types_config: this.allowsUserInstall ? { 0: {}, 1: {} } : { 0: {} },
        };
      case `GET /applications/${APPLICATION_ID}/commands`:
        return this.commands;
      case `PUT /applications/${APPLICATION_ID}/commands`:
        return this.register(sent.json);
      case `GET /applications/${APPLICATION_ID}/emojis`:
        return { items: this.emojis.all() };
      case `POST /applications/${APPLICATION_ID}/emojis`:
        return this.emojis.upload(sent.json);
      default:
        throw new ApiError(404, 0, `404: Not Found (${route})`);
    }
  }

  /** A private message is in no channel, as far as this route knows. */
  private editInChannel(channelId: string, id: string, { json, uploads }: Sent): Message {
    if (!this.seesChannels) throw new ApiError(403, Code.MissingAccess, 'Missing Access');
    const message = this.messages.find(id);
    if (message?.channel_id !== channelId || message.flags & MessageFlags.Ephemeral)
      throw new ApiError(404, Code.UnknownMessage, 'Unknown Message');
    if (message.author.id !== BOT_USER.id)
      throw new ApiError(
        403,
        Code.CannotEditMessageAuthoredByAnotherUser,
        'Cannot edit a message authored by another user',
      );
    return this.messages.edit(message, parseBody(messageBody, json), uploads);
  }

  private register(json: unknown): RegisteredCommand[] {
    this.commands = parseBody(commandsBody, json).map((command) => {
      const known = this.commands.find(({ type, name }) => type === command.type && name === command.name);
      return { ...command, id: known?.id ?? newId(), application_id: APPLICATION_ID, version: newId() };
    });
    this.emit('registered');
    return this.commands;
  }
}
