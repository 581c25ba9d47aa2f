import { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { RESTJSONErrorCodes as Code, MessageFlags } from 'discord.js';
import { sendJson } from '../../lib/http.js';
import { ApiError, parseBody, unknownMessage } from './api-error.js';
import { INVALID_EMOJI } from './emojis.js';
import type { Gateway } from './gateway.js';
import { APPLICATION_ID, BOT_USER, newId } from './ids.js';
import type { Interactions } from './interactions.js';
import { commandsBody, type RegisteredCommand } from './limits/commands.js';
import type { Message, Messages } from './messages.js';
import { readSent, type Sent } from './request-body.js';

interface Call extends Sent {
  /** The method and path, such as `GET /gateway/bot`. */
  route: string;
  request: IncomingMessage;
}

type Events = { request: [route: string, json: unknown]; registered: []; refused: [ApiError] };

/** What a second try is told if the first was taken. The bot is expected to carry on. */
const UNFORESEEABLE = [Code.InteractionHasAlreadyBeenAcknowledged, Code.UnknownMessage];
const INTERACTION_ROUTE = /^\w+ \/(interactions|webhooks)\/\d+\/([^/]+)(?:\/callback|\/messages\/([^/]+))?$/;

/** The routes of Discord's REST API that a bot made of interactions calls. */
export class Rest extends EventEmitter<Events> {
  commands: RegisteredCommand[] = [];
  /** The settings in the Developer Portal. */
  readonly application = {
    id: APPLICATION_ID,
    name: BOT_USER.username,
    bot: BOT_USER,
    flags: 0,
    integration_types_config: { 0: {}, 1: {} },
  };
  /** Those that take the bot's token. */
  readonly botRoutes = new Map<string, (json: unknown) => object>([
    ['GET /gateway/bot', () => this.gateway.describe()],
    ['GET /applications/@me', () => this.application],
    [`GET /applications/${APPLICATION_ID}/commands`, () => this.commands],
    [`PUT /applications/${APPLICATION_ID}/commands`, (json) => this.register(json)],
    [`GET /applications/${APPLICATION_ID}/emojis`, () => ({ items: this.messages.emojis.all() })],
  ]);

  constructor(
    private readonly interactions: Interactions,
    private readonly messages: Messages,
    private readonly gateway: Gateway,
  ) {
    super();
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (request.url ?? '').split('?');
    const route = `${request.method} ${path.replace('/api/v10', '').replace('%40', '@')}`;
    try {
      const sent = await readSent(request);
      this.emit('request', route, sent.json);
      this.respond({ ...sent, route, request }, response);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const isForeseeable = !UNFORESEEABLE.includes(error.code) && !error.message.includes(INVALID_EMOJI);
      if (isForeseeable) this.interactions.fail(INTERACTION_ROUTE.exec(route)?.[2] ?? '', error);
      this.emit('refused', error);
      sendJson(response, error.status, { code: error.code, message: error.message });
    }
  }

  respond(call: Call, response: ServerResponse): void {
    const result = this.resultOf(call);
    if (result) sendJson(response, 200, result);
    else response.writeHead(204).end();
  }

  resultOf(call: Call): object | undefined {
    const { route, request } = call;
    const [, family, token = '', id] = INTERACTION_ROUTE.exec(route) ?? [];
    if (!family) return this.botRoute(call);
    if (family === 'webhooks') return this.interactions.webhook(request.method, token, id, call);
    const result = this.interactions.callback(token, call);
    return request.url?.includes('with_response=true') ? result : undefined;
  }

  private botRoute(call: Call): object {
    const { route, request, json } = call;
    if (request.headers.authorization !== `Bot ${this.gateway.token}`) throw new ApiError(401, 0, '401: Unauthorized');
    const [, channelId, messageId] = /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/.exec(route) ?? [];
    const result = channelId ? this.editInChannel(channelId, messageId, call) : this.botRoutes.get(route)?.(json);
    if (!result) throw new ApiError(404, 0, `404: Not Found (${route})`);
    return result;
  }

  /** A private message is in no channel, as far as this route knows. */
  private editInChannel(channelId: string, id: string | undefined, sent: Sent): Message {
    const message = this.messages.find(id);
    if (message?.channel_id !== channelId || message.flags & MessageFlags.Ephemeral) throw unknownMessage();
    if (message.author.id === BOT_USER.id) return this.messages.edit(message, sent);
    throw new ApiError(403, Code.CannotEditMessageAuthoredByAnotherUser, 'Cannot edit a message of another user');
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
