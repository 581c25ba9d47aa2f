import { DiscordAPIError, type REST } from '@discordjs/rest';
import { RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Log } from '../log.js';
import { plainItem } from '../minecraft/enchant/piece.js';
import type { Icons } from '../views/card.js';
import { emojiName } from '../views/icons/emojis.js';

/** The items' icons, as far as the operator has uploaded them with `quartermaster emoji`. */
export interface IconWatcher {
  readonly firstList: Promise<void>;
  /** Calls `send` with the icons, and again with none if Discord refuses one of them. */
  sendWith<Result>(send: (icons: Icons | undefined) => Promise<Result>): Promise<Result>;
  stop(): void;
}

const REFRESH_EVERY_MS = 10 * 60_000;
/** Discord now and then refuses an emoji that does exist, so not every refusal is worth a new list. */
const REFRESH_ON_REFUSAL_EVERY_MS = 30_000;

const listSchema = z.object({ items: z.array(z.object({ id: z.string(), name: z.string() })) });
type Emoji = z.infer<typeof listSchema>['items'][number];

/** The application's emojis, by name. */
export async function listEmojis(rest: REST, route: `/${string}`): Promise<Map<string, Emoji>> {
  const { items } = listSchema.parse(await rest.get(route));
  return new Map(items.map((emoji) => [emoji.name, emoji]));
}

/** A deleted emoji in text is shown as its name, but one on a button or an option fails the whole message. */
const isEmojiRefused = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  (error.code === RESTJSONErrorCodes.UnknownEmoji ||
    (error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType && /\.emoji\b/.test(error.message)));

/** Keeps the list of emojis fresh in the background. While it cannot be had, replies go with the last one, or none. */
export function watchIcons(rest: REST, applicationId: string, log: Log): IconWatcher {
  const route = Routes.applicationEmojis(applicationId);
  let emojis = new Map<string, Emoji>();
  let refreshedOnRefusalAt = Number.NEGATIVE_INFINITY;
  let isStopped = false;
  const lookup: Icons = (item) => emojis.get(emojiName(plainItem(item)));

  async function refresh(): Promise<void> {
    try {
      emojis = await listEmojis(rest, route);
    } catch (error) {
      if (!isStopped) log.warn({ err: error }, 'The item icons could not be listed');
    }
  }

  const timer = setInterval(refresh, REFRESH_EVERY_MS).unref();

  return {
    firstList: refresh(),
    async sendWith(send) {
      if (emojis.size === 0) return send(undefined);
      try {
        return await send(lookup);
      } catch (error) {
        if (!isEmojiRefused(error)) throw error;
        if (Date.now() - refreshedOnRefusalAt >= REFRESH_ON_REFUSAL_EVERY_MS) {
          refreshedOnRefusalAt = Date.now();
          void refresh();
        }
        return send(undefined);
      }
    },
    stop() {
      isStopped = true;
      clearInterval(timer);
    },
  };
}
