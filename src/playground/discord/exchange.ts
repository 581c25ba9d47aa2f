import { EventEmitter, once } from 'node:events';
import type { Choice } from './limits/commands.js';
import type { Modal } from './limits/modal.js';
import type { Message } from './messages.js';

/** One thing that the bot did about an interaction. */
export interface Answer {
  kind: 'reply' | 'update' | 'defer' | 'edit' | 'follow-up' | 'delete' | 'modal' | 'choices';
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
}

/** The bot's answers to one interaction, in order, to be awaited one at a time. */
export class Exchange extends EventEmitter<{ recorded: [] }> {
  readonly answers: Answer[] = [];
  private readonly unread: Answer[] = [];
  private failure: Error | undefined;

  /** The first answer not yet read. Rejects if the stand-in refused it, or if the deadline passed in silence. */
  async next(): Promise<Answer> {
    while (this.unread.length === 0 && !this.failure) await once(this, 'recorded');
    return this.unread.shift() ?? Promise.reject(this.failure);
  }

  record(outcome: Answer | Error): void {
    if (outcome instanceof Error) this.failure ??= outcome;
    else for (const list of [this.answers, this.unread]) list.push(outcome);
    this.emit('recorded');
  }
}
