import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { createKeyedQueue } from '../lib/keyed-queue.js';
import type { Content } from './outbox.js';
import type { ClickedMessage } from './request.js';

/** How long an inline response is given to reach Discord. */
const INLINE_ARRIVES_WITHIN_MS = 750;

interface Turn {
  /** The latest content that any click has given the message. It holds the changes of the earlier ones. */
  readonly newest: Content;
  /** No other update of the message is under way or waiting. */
  readonly isAlone: boolean;
  /** An earlier turn has sent that content. */
  readonly isSent: boolean;
}

/** Sends the updates of a message one at a time, so that none arrives after a newer one. */
export class UpdateQueue {
  private readonly newest = new Map<string, Content>();
  private readonly sent = new WeakSet<Content>();
  private readonly inTurn = createKeyedQueue();
  /** For each message that has just had an inline update: when it had been edited before that one. */
  private readonly inline = new LRUCache<string, string>({ max: 10_000, ttl: INLINE_ARRIVES_WITHIN_MS });

  /** `send` says whether it answered inline. Call `release` afterwards. */
  add({ id, editedAt }: ClickedMessage, content: Content, send: (turn: Turn) => Promise<boolean>): Promise<void> {
    const wasIdle = !this.newest.has(id);
    this.newest.set(id, content);
    return this.inTurn(id, async () => {
      // A click on the message as it was before the inline update shows that the update may still be on its way.
      if (editedAt !== undefined && this.inline.get(id) === editedAt) await sleep(this.inline.getRemainingTTL(id));
      const newest = this.newest.get(id) ?? content;
      const wasInline = await send({ newest, isAlone: wasIdle && newest === content, isSent: this.sent.has(newest) });
      this.sent.add(newest);
      if (wasInline) this.inline.set(id, editedAt);
    });
  }

  isNewest({ id }: ClickedMessage, content: Content): boolean {
    return this.newest.get(id) === content;
  }

  release(message: ClickedMessage, content: Content): void {
    if (this.isNewest(message, content)) this.newest.delete(message.id);
  }
}
