import { EventEmitter } from 'node:events';
import { RESTJSONErrorCodes as Code, MessageFlags } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { ApiError, invalidBody, parseBody, unknownMessage } from './api-error.js';
import type { Attachment, Cdn } from './cdn.js';
import { Emojis } from './emojis.js';
import { newId, type User } from './ids.js';
import type { Row } from './limits/components.js';
import { type Embed, MAX_FILES, messageBody } from './limits/message.js';
import type { Sent } from './request-body.js';

/** A message as Discord sends it. An edit makes a new object, so an old one stays as a member saw it. */
export interface Message {
  id: string;
  channel_id: string;
  author: User;
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
  flags: number;
  edited_timestamp: string | null;
  interaction_metadata?: { id: string; type: number; user: User; name?: string };
}

export function blankMessage(channel_id: string, author: User): Message {
  const body = { content: '', embeds: [], components: [], attachments: [] };
  return { id: newId(), channel_id, author, ...body, flags: 0, edited_timestamp: null };
}

/** Keeps the newest messages only, so that a long run stays flat in memory. */
export class Messages {
  readonly events = new EventEmitter<{ saved: [Message]; removed: [id: string] }>();
  readonly emojis = new Emojis();
  private readonly messages = new LRUCache<string, Message>({ max: 1000 });

  constructor(private readonly cdn: Cdn) {}

  /** Oldest first. */
  all(): Message[] {
    return [...this.messages.values()].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  find(id = ''): Message | undefined {
    return this.messages.get(id);
  }

  require(id: string | undefined): Message {
    const message = this.find(id);
    if (!message) throw unknownMessage();
    return message;
  }

  save(message: Message): Message {
    this.messages.set(message.id, message);
    this.events.emit('saved', message);
    return message;
  }

  remove(id: string): void {
    this.messages.delete(id);
    this.events.emit('removed', id);
  }

  /** Fills a blank message, or edits one that is in the channel. Only the first can be made private. */
  edit(message: Message, { json, uploads }: Sent): Message {
    const body = parseBody(messageBody, json);
    const { content = message.content, embeds = message.embeds, components = message.components } = body;
    const next = { content: content ?? '', embeds: embeds ?? [], components: components ?? [] };
    const kept = message.attachments.filter(
      (file) => body.attachments === undefined || body.attachments?.some(({ id }) => id === file.id),
    );
    const fileCount = kept.length + uploads.length;
    if (next.content.length + next.embeds.length + next.components.length + fileCount === 0)
      throw new ApiError(400, Code.CannotSendAnEmptyMessage, 'Cannot send an empty message');
    if (fileCount > MAX_FILES) throw invalidBody([`over ${MAX_FILES} files`]);
    this.emojis.check(body.components ?? []);
    const attachments = [...kept, ...uploads.map((upload) => this.cdn.store(upload))];
    const isNew = !this.messages.has(message.id);
    const flags = isNew ? message.flags | (body.flags ?? 0) : message.flags;
    const state = { flags: flags & ~MessageFlags.Loading, edited_timestamp: isNew ? null : new Date().toISOString() };
    return this.save({ ...message, ...next, ...state, attachments });
  }
}
