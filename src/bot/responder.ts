import type { REST } from '@discordjs/rest';
import { InteractionResponseType as Callback, RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import { type Answer, type Live, replyPrivately, type Update } from './answer.js';
import type { LiveMessages } from './live-messages.js';
import { type Content, looksSame, type Outbox, visibility } from './outbox.js';
import type { ClickedMessage, Request } from './request.js';
import { hasCode, respondLast, type Transport } from './transport.js';
import type { UpdateQueue } from './update-queue.js';

/** How a request's cards become messages. */
export type Presentation = Pick<Content, 't' | 'warning'>;

/** What the responders of one process share. */
export interface Senders {
  readonly rest: REST;
  readonly outbox: Outbox;
  readonly live: LiveMessages;
  readonly updates: UpdateQueue;
}

interface Options {
  readonly deferAfterMs: number;
  readonly onError: (error: unknown) => void;
}

const PROGRESS_EVERY_MS = 2000;
/** Ends the reloading of a card that differs every time. */
const MAX_RELOADS = 10;

/** A `catch` that lets only a deleted message pass. */
function unlessDeleted(error: unknown): undefined {
  if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
}

/** Answers one request: directly when that is quick. Otherwise it defers in time, and then edits or follows up. */
export class Responder {
  private timer: NodeJS.Timeout;
  /** The timer's deferral and any progress edits, one after another. */
  private pending: Promise<unknown> | undefined;
  private hasResponded = false;
  /** The deferral that was begun. Discord may have it even if it failed, so no other response takes its place. */
  private deferral: object | undefined;
  /** The "thinking…" message that a deferral leaves. */
  private placeholder: 'public' | 'private' | undefined;
  private status = '';
  private shownStatus = '';

  constructor(
    private readonly senders: Senders,
    private readonly request: Request,
    private readonly transport: Transport,
    private readonly options: Options,
  ) {
    this.timer = setTimeout(() => {
      const { message, action } = request;
      const isPrivate = action.kind === 'command' && action.values.private === true;
      this.pending = this.defer(message ? undefined : { isPrivate }).catch(options.onError);
      this.showProgress();
      this.timer = setInterval(() => this.showProgress(), PROGRESS_EVERY_MS);
    }, options.deferAfterMs);
  }

  progress(text: string): void {
    this.status = text;
  }

  async send(answer: Answer, { t, warning }: Presentation): Promise<void> {
    if (answer.kind === 'update') return this.update(answer, { t, warning, card: answer.card });
    await this.stopTimer();
    if (answer.kind === 'modal') {
      if (this.deferral) throw new Error('It is too late to open a form');
      await respondLast(this.transport, { type: Callback.Modal, data: answer.modal });
      return;
    }
    const content = { t, warning, card: answer.card };
    if (answer.kind === 'reply') {
      if (answer.keepsToken) await this.defer();
      const { live, isPrivate } = answer;
      const { guildId, isUserInstall } = this.request;
      const isLive = live && guildId && !isPrivate && !isUserInstall;
      const sent = await this.reply({ isPrivate, ...content }, !isLive);
      if (isLive) await this.keepLive(live, guildId, sent, content).catch(this.options.onError);
      return;
    }
    await this.defer();
    await this.edit(content, answer.token).then(
      () => this.edit({ ...content, card: answer.done }),
      () => this.edit(content),
    );
    if (answer.followUp) await this.send(answer.followUp, { t });
  }

  private async keepLive(live: Live, guildId: string, sent: unknown, content: Content): Promise<void> {
    const message = sent ?? (await this.senders.rest.get(this.original(), { auth: false }));
    await this.senders.live.follow(live, guildId, message, content);
  }

  private async stopTimer(): Promise<void> {
    clearTimeout(this.timer);
    await this.pending;
  }

  private showProgress(): void {
    if (this.request.message || this.status === this.shownStatus) return;
    this.shownStatus = this.status;
    const show = () => this.senders.rest.patch(this.original(), { body: { content: this.shownStatus }, auth: false });
    this.pending = this.pending?.then(show).catch(this.options.onError);
  }

  private original(token = this.request.token): `/${string}` {
    return Routes.webhookMessage(this.request.applicationId, token);
  }

  /** With `reply`, it leaves a placeholder for a new message. Without, it keeps the clicked one as it is. */
  private async defer(reply?: Pick<Content, 'isPrivate'>): Promise<void> {
    if (this.hasResponded) return;
    if (!this.deferral) {
      const type = reply ? Callback.DeferredChannelMessageWithSource : Callback.DeferredMessageUpdate;
      this.deferral = { type, data: visibility(reply?.isPrivate) };
      this.placeholder = reply && (reply.isPrivate ? 'private' : 'public');
    }
    await this.transport.respond({ body: this.deferral });
    this.hasResponded = true;
  }

  private edit(content: Content, token?: string): Promise<unknown> {
    const { rest, outbox } = this.senders;
    return outbox.send({ ...content, isPrivate: false }, (message) =>
      rest.patch(this.original(token), { ...message, auth: false }),
    );
  }

  /** Sends a message as the first response, unless another has been sent or this one might miss the deadline. */
  private async respondWith(
    type: Callback,
    content: Content,
    mayInline: boolean,
  ): Promise<'inline' | 'confirmed' | 'unsent'> {
    const { transport } = this;
    const { outbox } = this.senders;
    if (this.hasResponded || this.deferral) return 'unsent';
    const data = mayInline && transport.respondInline && (await outbox.inline(content));
    if (data) transport.respondInline?.({ type, data });
    else if (!outbox.isQuick(content.card)) return 'unsent';
    else await outbox.send(content, ({ body, files }) => transport.respond({ body: { type, data: body }, files }));
    this.hasResponded = true;
    return data ? 'inline' : 'confirmed';
  }

  /** Gives the message, unless it went as the first response. Nothing may follow a reply that `isLast`. */
  private async reply(content: Content, isLast: boolean): Promise<unknown> {
    const { rest, outbox } = this.senders;
    const { applicationId, token, message: clicked } = this.request;
    const mayInline = isLast && !(clicked && outbox.isCrowded(clicked));
    if ((await this.respondWith(Callback.ChannelMessageWithSource, content, mayInline)) !== 'unsent') return;
    await this.defer(content);
    if (this.placeholder === 'public' && content.isPrivate) {
      // A public placeholder cannot turn private, so it makes way for a follow-up.
      await rest.delete(this.original(), { auth: false }).catch(unlessDeleted);
    } else if (this.placeholder) {
      const edited = await this.edit(content).catch(unlessDeleted);
      if (edited) return edited;
    }
    this.placeholder = undefined;
    return outbox.send(content, (message) =>
      rest.post(Routes.webhook(applicationId, token), { ...message, auth: false }),
    );
  }

  /** Waits for the message's turn, during which the timer may still defer, and sends the newest content that it has. */
  private show(message: ClickedMessage, content: Content, isLast: boolean): Promise<void> {
    return this.senders.updates.add(message, content, async ({ newest, isAlone, isSent }) => {
      await this.stopTimer();
      const how = await this.respondWith(Callback.UpdateMessage, newest, isLast && isAlone);
      if (how === 'unsent') {
        await this.defer();
        if (!isSent) await this.edit(newest);
      }
      return how === 'inline';
    });
  }

  private async update({ followUp, reload }: Update, first: Content): Promise<void> {
    const { message } = this.request;
    if (!message) throw new TypeError('Only a click has a message to update');
    const { updates } = this.senders;
    const { t } = first;
    let content = first;
    try {
      const isShown = await this.show(message, content, !followUp && !reload).then(() => true, unlessDeleted);
      // The click has had its effect, and an apology would have the member repeat it.
      if (!isShown) return await this.send(followUp ?? replyPrivately(first.card), first);
      if (followUp) await this.send(followUp, { t });
      // Another process may have sent a newer card that arrived sooner. Of this one's clicks, only the last need look.
      for (let count = 0; reload && count < MAX_RELOADS && updates.isNewest(message, content); count++) {
        const card = await reload().catch(this.options.onError);
        if (!card || !updates.isNewest(message, content) || looksSame(t, card, content.card)) break;
        content = { ...content, card };
        await this.show(message, content, false).catch(this.options.onError);
      }
    } finally {
      updates.release(message, content);
    }
  }
}
