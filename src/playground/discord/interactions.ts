import {
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  InteractionType,
  MessageFlags,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { message } from '../../text/message.js';
import { ApiError, invalidBody, parseBody, unknownMessage } from './api-error.js';
import { type Answer, Exchange } from './exchange.js';
import { BOT_USER, type User } from './ids.js';
import { InputError } from './inputs.js';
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

function blankReply(
  { id, type, user, name, channelId, isForcedPrivate }: Opening,
  flags: number | null | undefined,
): Message {
  const interaction_metadata = { id, type, user, name, authorizing_integration_owners: {} };
  const forced = isForcedPrivate ? MessageFlags.Ephemeral : 0;
  return { ...blankMessage(channelId, BOT_USER), flags: (flags ?? 0) | forced, interaction_metadata };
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
      exchange.record(new InputError(message('playground.noResponse')));
    };
    const pending: Pending = {
      ...opening,
      exchange,
      state: 'waiting',
      deadline: setTimeout(expire, this.deadlineMs).unref(),
    };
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

  followUp(token: string, sent: Sent): Message {
    const pending = this.acknowledged(token);
    const original = this.messages.find(pending.originalId);
    // Straight after a deferral Discord fills the placeholder instead, and its privacy stands.
    if (original && original.flags & MessageFlags.Loading) return this.edit(token, '@original', sent);
    const body = parseBody(messageBody, sent.json);
    const message = this.messages.edit(blankReply(pending, body.flags), body, sent.uploads);
    pending.exchange.record({ kind: 'follow-up', message });
    return message;
  }

  read(token: string, id: string): Message {
    const { originalId } = this.acknowledged(token);
    const message = this.messages.find(id === '@original' ? originalId : id);
    if (!message) throw unknownMessage();
    return message;
  }

  edit(token: string, id: string, { json, uploads }: Sent): Message {
    const message = this.messages.edit(this.read(token, id), parseBody(messageBody, json), uploads);
    this.acknowledged(token).exchange.record({ kind: 'edit', message });
    return message;
  }

  remove(token: string, id: string): void {
    const message = this.read(token, id);
    this.messages.remove(message.id);
    this.acknowledged(token).exchange.record({ kind: 'delete', message });
  }

  private acknowledged(token: string): Pending {
    const pending = this.pending.get(token);
    if (!pending) throw new ApiError(401, Code.InvalidWebhookToken, 'Invalid Webhook Token');
    if (pending.state !== 'acknowledged') throw new ApiError(404, Code.UnknownWebhook, 'Unknown Webhook');
    return pending;
  }

  private firstAnswer(pending: Pending, type: Callback, { json, uploads }: Sent): Answer {
    if (type === Callback.Modal) return { kind: 'modal', modal: parseBody(modalBody, json) };
    if (type === Callback.ApplicationCommandAutocompleteResult)
      return { kind: 'choices', ...parseBody(autocompleteBody, json) };
    const body = parseBody(messageBody, json);
    if (type === Callback.ChannelMessageWithSource) {
      return { kind: 'reply', message: this.messages.edit(blankReply(pending, body.flags), body, uploads) };
    }
    if (type === Callback.DeferredChannelMessageWithSource) {
      return {
        kind: 'defer',
        message: this.messages.save(blankReply(pending, (body.flags ?? 0) | MessageFlags.Loading)),
      };
    }
    const source = this.messages.find(pending.source?.id);
    if (!source) throw unknownMessage();
    if (type === Callback.DeferredMessageUpdate) return { kind: 'defer', message: source };
    return { kind: 'update', message: this.messages.edit(source, body, uploads) };
  }
}
