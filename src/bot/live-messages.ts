import type { REST } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import PQueue from 'p-queue';
import { z } from 'zod';
import {
  type LiveMessage,
  listDueMessages,
  markChanged,
  type NewLiveMessage,
  removeLiveMessage,
  saveLiveMessage,
  updateLiveMessage,
} from '../store/live-messages.js';
import { StoreUnavailable } from '../store/unavailable.js';
import { UserError } from '../text/user-error.js';
import type { Live } from './answer.js';
import { createContext, type Services } from './context.js';
import { type Content, looksSame, type Outbox } from './outbox.js';
import type { Router } from './router.js';
import { hasStatus } from './transport.js';

const LOOK_EVERY_MS = 1000;
/** Changes in this time are merged into the next edit. */
const BETWEEN_EDITS_MS = 3000;
/** Well within the 50 requests a second that Discord allows a bot. */
const EDITS_AT_ONCE = 20;
const EDIT_WITHIN_MS = 20_000;
/** Other processes leave a message alone for this long, and then try again if the edit failed or its process died. */
const RETRY_AFTER_MS = 30_000;
const RETRY_AFTER_AT_MOST_MS = 10 * 60_000;

const sentSchema = z.object({ id: z.string(), channel_id: z.string() });

/**
 * Keeps replies up to date with the bot's own token. The database says which are behind, so a change may come from any
 * process, and no interaction waits for an edit.
 */
export class LiveMessages {
  private readonly timer = setInterval(() => {
    this.looking ??= this.editDue();
  }, LOOK_EVERY_MS).unref();
  private readonly edits = new PQueue();
  private looking: Promise<void> | undefined;

  constructor(
    private readonly applicationId: string,
    private readonly router: Router,
    private readonly senders: { readonly rest: REST; readonly outbox: Outbox },
    private readonly services: Services,
  ) {}

  /** `sent` is the message that a reply became, as Discord gave it back. */
  async follow({ subject, refreshId }: Live, guildId: string, sent: unknown, { t, card }: Content): Promise<void> {
    const { store } = this.services;
    const { id, channel_id } = sentSchema.parse(sent);
    const message = {
      id: subject,
      guild_id: guildId,
      channel_id,
      message_id: id,
      refresh_id: refreshId,
      language: t.language,
    };
    await saveLiveMessage(store, message);
    // A change that was made while the reply was on its way found no message to mark.
    if (!looksSame(t, card, (await this.refresh(message)).card)) await markChanged(store, subject);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.looking;
    await this.edits.onIdle();
  }

  /** Presses the message's refresh button, as a member with no settings and no rights of their own. */
  private async refresh({ guild_id, language, refresh_id }: NewLiveMessage): Promise<Content> {
    const caller = {
      userId: this.applicationId,
      guildId: guild_id,
      locale: language,
      names: new Map(),
      userNames: [],
      isManager: false,
      isUserInstall: false,
      isForcedPrivate: false,
    };
    const context = await createContext({ ...caller, token: '', message: undefined }, this.services);
    if (!context.settings.areStored) throw new StoreUnavailable('The settings could not be read');
    const answer = await this.router.answer({ kind: 'control', customId: refresh_id, input: undefined }, context);
    if (answer.kind !== 'update') throw new TypeError('A refresh button must answer with an update');
    return { t: context.t, card: answer.card };
  }

  private async editDue(): Promise<void> {
    const { store, log } = this.services;
    function warn(error: unknown): void {
      // An outage would be logged every second.
      if (!(error instanceof StoreUnavailable)) log.warn({ err: error }, 'A live message could not be edited');
    }
    const due = await listDueMessages(store, Date.now(), EDITS_AT_ONCE - this.edits.pending).catch(warn);
    for (const message of due ?? []) this.edits.add(() => this.edit(message)).catch(warn);
    this.looking = undefined;
  }

  private async edit(due: LiveMessage): Promise<void> {
    const { store, log } = this.services;
    const { rest, outbox } = this.senders;
    const now = Date.now();
    // The longer a change has gone unshown, the longer the wait after one more failure.
    const wait_until = now + Math.min(RETRY_AFTER_MS + Math.max(now - due.used_at, 0), RETRY_AFTER_AT_MOST_MS);
    if (!(await updateLiveMessage(store, due, { wait_until }))) return;
    const signal = AbortSignal.timeout(EDIT_WITHIN_MS);
    let pauseMs = BETWEEN_EDITS_MS;
    try {
      const route = Routes.channelMessage(due.channel_id, due.message_id);
      await outbox.send(await this.refresh(due), (message) => rest.patch(route, { ...message, signal }));
    } catch (error) {
      const isGone = hasStatus(error, 404) || (error instanceof UserError && error.code === 'invalid');
      if (isGone) return removeLiveMessage(store, due);
      if (!hasStatus(error, 403)) throw error;
      // Access may yet be given, but Discord bans a bot for many refusals: only a further change brings another try.
      log.info('A live message was not edited: the bot lacks the bot scope there, or may not view the channel');
      pauseMs = RETRY_AFTER_AT_MOST_MS;
    }
    const shown = { changes_shown: due.changes, wait_until: Date.now() + pauseMs };
    await updateLiveMessage(store, { ...due, wait_until }, shown);
  }
}
