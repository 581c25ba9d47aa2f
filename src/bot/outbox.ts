import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { MessageFlags } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import type { Translator } from '../text/translator.js';
import type { Card, Icons } from '../views/card.js';
import { type CommandIds, withCommandLinks } from '../views/command-links.js';
import { render } from '../views/render/index.js';
import type { IconWatcher } from './icons.js';
import type { ClickedMessage } from './request.js';
import type { Outgoing } from './transport.js';

/** A card, and what else it takes to make a message of it. */
export interface Content {
  readonly card: Card;
  readonly t: Translator;
  /** Stands above the card. */
  readonly warning?: string;
  readonly isPrivate?: boolean;
}

/** At 1 Mbit/s this many plans take about half of the three seconds that a first response has. */
const PARALLEL_MESSAGES = 32;
/** More at once would only share the line, crowd out first responses, and time out together. */
const PARALLEL_UPLOADS = 6;
/** At 1 Mbit/s this many bytes take half a second. */
const QUICK_FILE_BYTES = 64_000;
/** Inline replies bypass the queues, so a burst of clicks on one message gets only this many of them. */
const INLINE_REPLIES = 6;
/** After a start, replies wait this long for the icons and the commands' ids. Logging in usually takes longer. */
const READY_WITHIN_MS = 1000;

const NO_MENTIONS = { allowed_mentions: { parse: [] } };

export const visibility = (isPrivate = false): { flags?: MessageFlags } =>
  isPrivate ? { flags: MessageFlags.Ephemeral } : {};

export const looksSame = (t: Translator, one: Card, other: Card): boolean =>
  isDeepStrictEqual(render(t, one), render(t, other));

const fileBytesOf = ({ files = [] }: Card): number => files.reduce((sum, { data }) => sum + data.length, 0);

/** Makes messages of cards, and sends only so many at once, so that a deferral or a form always finds room on the line. */
export class Outbox {
  private readonly messages = new PQueue({ concurrency: PARALLEL_MESSAGES });
  private readonly uploads = new PQueue({ concurrency: PARALLEL_UPLOADS });
  private readonly recentReplies = new LRUCache<string, number>({ max: 10_000, ttl: 1000 });
  private commandIds: CommandIds = new Map();
  private readonly isReady: Promise<unknown>;

  constructor(
    private readonly icons: IconWatcher,
    registering: Promise<{ readonly ids: CommandIds }>,
  ) {
    const linked = registering.then(({ ids }) => {
      this.commandIds = ids;
    });
    const known = Promise.allSettled([linked, icons.firstList]);
    this.isReady = Promise.race([known, sleep(READY_WITHIN_MS, undefined, { ref: false })]);
  }

  send<Result>(content: Content, post: (message: Outgoing) => Promise<Result>): Promise<Result> {
    const queue = fileBytesOf(content.card) > 0 ? this.uploads : this.messages;
    return queue.add(async () => {
      await this.isReady;
      return this.icons.sendWith((icons) => post(this.messageOf(content, icons)));
    });
  }

  /** Whether the card, sent now, would arrive in time to be a first response. */
  isQuick(card: Card): boolean {
    const bytes = fileBytesOf(card);
    return bytes > 0
      ? bytes <= QUICK_FILE_BYTES && this.uploads.pending === 0
      : this.messages.pending < PARALLEL_MESSAGES;
  }

  /** The message as an endpoint's own response, which cannot carry files. */
  async inline(content: Content): Promise<object | undefined> {
    if (fileBytesOf(content.card) > 0) return undefined;
    await this.isReady;
    // An emoji that Discord refuses on a control fails the whole message, and inline there is no second try.
    return this.icons.sendWith(async (icons) => this.messageOf(content, icons, false).body);
  }

  /** Counts a reply to a click, and says whether there have been too many to answer inline. */
  isCrowded({ id }: ClickedMessage): boolean {
    const count = (this.recentReplies.get(id) ?? 0) + 1;
    this.recentReplies.set(id, count);
    return count > INLINE_REPLIES;
  }

  private messageOf({ card, t, warning = '', isPrivate }: Content, icons?: Icons, iconsOnControls = true): Outgoing {
    const { embeds, components, files } = render(t, withCommandLinks(card, this.commandIds), icons, {
      iconsOnControls,
    });
    // Without an `attachments` list, an edit would keep the files that the message had.
    const attachments = files.map(({ name }, id) => ({ id, filename: name }));
    const body = { content: warning, embeds, components, attachments, ...NO_MENTIONS, ...visibility(isPrivate) };
    return { body, files: [...files] };
  }
}
