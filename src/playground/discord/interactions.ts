import {
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  InteractionType,
  MessageFlags,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { refusal } from '../../text/user-error.js';
import { ApiError, invalidBody, parseBody } from './api-error.js';
import { type Answer, Exchange } from './exchange.js';
import { BOT_USER, type User } from './ids.js';
import { autocompleteBody } from './limits/commands.js';
import { messageBody } from './limits/message.js';
import { modalBody } from './limits/modal.js';
import { blankMessage, type Message, type Messages } from './messages.js';
import type { Sent } from './request-body.js';

const TOKEN_LIFE_MS = 15 * 60_000;
const callbackBody = z.object({ type: z.enum(Callback), data: z.unknown().default({}) });

/** What the stand-in must remember of an interaction to judge the answers to it. */
export interface Opening {
  id: string;
  token: string;
  type: InteractionType;
  user: User;
  channelId: string;
  /** The command as the channel shows it, such as `/alliance show`. */
  name: string | undefined;
  /** The message that was clicked, directly or on the way to a modal. */
  source: Message | undefined;
  isForcedPrivate: boolean;
}

interface Pending extends Opening {
  exchange: Exchange;
  state: 'waiting' | 'acknowledged' | 'expired';
  deadline: NodeJS.Timeout;
  originalId?: string | undefined;
}

function mayAnswer({ type, source }: Opening, callback: Callback): boolean {
  if (type === InteractionType.ApplicationCommandAutocomplete)
    return callback === Callback.ApplicationCommandAutocompleteResult;
  if (callback === Callback.Modal) return type !== InteractionType.ModalSubmit;
  if (callback === Callback.UpdateMessage || callback === Callback.DeferredMessageUpdate) return source !== undefined;
  return callback === Callback.ChannelMessageWithSource || callback === Callback.DeferredChannelMessageWithSource;
}

function blankReply({ id, type, user, name, channelId, isForcedPrivate }: Opening, flags = 0): Message {
  const interaction_metadata = { id, type, user, name, authorizing_integration_owners: {} };
  const forced = isForcedPrivate ? MessageFlags.Ephemeral : 0;
  return { ...blankMessage(channelId, BOT_USER), flags: flags | forced, interaction_metadata };
}

/** The life of each interaction: one callback before the deadline, then edits and follow-ups through its token. */
export class Interactions {
  private readonly pending = new LRUCache<string, Pending>({ max: 2000, ttl: TOKEN_LIFE_MS });

  constructor(
    private readonly messages: Messages,
    private readonly deadlineMs: number,
  ) {}

  open(opening: Opening): Exchange {
    const exchange = new Exchange();
    const expire = () => {
      pending.state = 'expired';
      exchange.record(refusal('playground.noResponse'));
    };
    const deadline = setTimeout(expire, this.deadlineMs).unref();
    const pending: Pending = { ...opening, exchange, state: 'waiting', deadline };
    this.pending.set(opening.token, pending);
    return exchange;
  }

  /** Tells whoever waits on an interaction that the bot's answer was refused. */
  fail(token: string, error: Error): void {
    this.pending.get(token)?.exchange.record(error);
  }

  callback(token: string, { json, uploads }: Sent): object {
    const pending = this.pending.get(token);
    if (!pending || pending.state === 'expired')
      throw new ApiError(404, Code.UnknownInteraction, 'Unknown interaction');
    if (pending.state === 'acknowledged') {
      throw new ApiError(400, Code.InteractionHasAlreadyBeenAcknowledged, 'Interaction has already been acknowledged.');
    }
    const { type, data } = parseBody(callbackBody, json);
    if (!mayAnswer(pending, type)) throw invalidBody([`callback type ${type} cannot answer this interaction`]);
    const answer = this.firstAnswer(pending, type, { json: data, uploads });
    clearTimeout(pending.deadline);
    pending.state = 'acknowledged';
    pending.originalId = answer.message?.id;
    pending.exchange.record(answer);
    return { interaction: { id: pending.id, type: pending.type }, resource: { type, message: answer.message } };
  }

  /** What follows the callback: without an `id` a follow-up, and with one the reading, edit or deletion of a message. */
  webhook(method: string | undefined, token: string, id: string | undefined, sent: Sent): Message | undefined {
    const pending = this.pending.get(token);
    if (!pending) throw new ApiError(401, Code.InvalidWebhookToken, 'Invalid Webhook Token');
    if (pending.state !== 'acknowledged') throw new ApiError(404, Code.UnknownWebhook, 'Unknown Webhook');
    const write = (kind: Answer['kind'], target: Message): Message => {
      const message = this.messages.edit(target, sent);
      pending.exchange.record({ kind, message });
      return message;
    };
    if (method === 'POST' && !id) {
      const original = this.messages.find(pending.originalId);
      // Straight after a deferral Discord fills the placeholder instead, and its privacy stands.
      const isLoading = original && original.flags & MessageFlags.Loading;
      return isLoading ? write('edit', original) : write('follow-up', blankReply(pending));
    }
    if (!id || !/^(GET|PATCH|DELETE)$/.test(method ?? '')) throw new ApiError(405, 0, '405: Method Not Allowed');
    const message = this.messages.require(id === '@original' ? pending.originalId : id);
    if (method !== 'DELETE') return method === 'GET' ? message : write('edit', message);
    this.messages.remove(message.id);
    pending.exchange.record({ kind: 'delete', message });
    return undefined;
  }

  private firstAnswer(pending: Pending, type: Callback, sent: Sent): Answer {
    const { messages } = this;
    switch (type) {
      case Callback.Modal:
        return { kind: 'modal', modal: parseBody(modalBody, sent.json) };
      case Callback.ApplicationCommandAutocompleteResult:
        return { kind: 'choices', ...parseBody(autocompleteBody, sent.json) };
      case Callback.ChannelMessageWithSource:
        return { kind: 'reply', message: messages.edit(blankReply(pending), sent) };
      case Callback.UpdateMessage:
        return { kind: 'update', message: messages.edit(messages.require(pending.source?.id), sent) };
    }
    const flags = (parseBody(messageBody, sent.json).flags ?? 0) | MessageFlags.Loading;
    if (type === Callback.DeferredMessageUpdate)
      return { kind: 'defer', message: messages.require(pending.source?.id) };
    return { kind: 'defer', message: messages.save(blankReply(pending, flags)) };
  }
}
