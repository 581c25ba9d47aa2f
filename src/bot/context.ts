import type { Log } from '../log.js';
import { orWarn } from '../store/outage.js';
import { chosenLanguage } from '../store/sections.js';
import { defaultSettings, loadSettings, type Settings } from '../store/settings.js';
import { failingFast, type Store } from '../store/store.js';
import type { PlainKey } from '../text/message.js';
import { languageSchema, type Translator, translators } from '../text/translator.js';
import { refusal } from '../text/user-error.js';
import type { Download } from './download.js';
import type { RateLimited } from './rate-limit.js';
import type { Caller, Request } from './request.js';

export interface Services {
  readonly store: Store;
  readonly log: Log;
  readonly download: Download;
  readonly rateLimited: RateLimited;
}

/** All that a handler knows of the request, besides its input. */
export interface Context extends Omit<Services, 'rateLimited'>, Caller {
  readonly t: Translator;
  /** On a click: the user to whom the clicked message was an answer. */
  readonly messageOwnerId: string | undefined;
  /** On a click: whether only this member sees the clicked message. */
  readonly isMessagePrivate: boolean;
  /** Can change the clicked message for 15 minutes. */
  readonly token: string;
  readonly settings: Settings;
  /** What the member is told above the answer: what it had to do without. */
  readonly warnings: Set<PlainKey>;
  /** Runs costly work, unless the member has asked for too much of it. */
  rateLimited<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Shown only if the answer takes so long that it is deferred. */
  progress(text: string): void;
}

/** A member's own choice comes first, then the server's, then the Discord locale. */
export function translatorFor(settings: Settings, locale: string): Translator {
  return translators[
    chosenLanguage(settings) ?? languageSchema.options.find((language) => language === locale) ?? 'en'
  ];
}

export async function createContext(
  request: Caller & Pick<Request, 'token' | 'message'>,
  services: Services,
  progress: Context['progress'] = () => {},
): Promise<Context> {
  const warnings = new Set<PlainKey>();
  const { store, log } = services;
  const loading = store.withDeadline(loadSettings(store, request.userId, request.guildId));
  const saved = await orWarn({ log, warnings }, 'warning.noSettings', loading);
  const settings = saved ?? defaultSettings;
  return {
    t: translatorFor(settings, request.locale),
    messageOwnerId: request.message?.ownerId,
    isMessagePrivate: request.message?.isPrivate ?? false,
    settings,
    warnings,
    progress,
    ...request,
    ...services,
    rateLimited: (work) => services.rateLimited(request.userId, work),
    store: saved ? store : failingFast(store),
  };
}

export const isOwnMessage = ({ userId, messageOwnerId }: Context): boolean => userId === messageOwnerId;

/** The server's id, or a refusal in a DM. */
export function requireGuild({ guildId }: Context): string {
  if (guildId === null) throw refusal('error.serverOnly');
  return guildId;
}

/** The server's id, or a refusal unless the member may manage it. */
export function requireManager(context: Context): string {
  const guildId = requireGuild(context);
  if (!context.isManager) throw refusal('error.managerOnly');
  return guildId;
}
