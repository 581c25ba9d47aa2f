import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, type InternalRequest, RateLimitError, REST, type RESTOptions } from '@discordjs/rest';
import { RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import type { Config } from '../config.js';
import type { StartupError } from '../lib/startup-error.js';
import type { Log } from '../log.js';
import type { Store } from '../store/store.js';
import type { File } from '../views/card.js';
import type { Request } from './request.js';

/** The body of a call to Discord, with the files that go beside it. */
export interface Outgoing {
  readonly body: object;
  readonly files?: File[];
}

/** How the first response to one request travels. Edits and follow-ups are the same for every transport. */
export interface Transport {
  /** Resolves once Discord has it, so that no edit or follow-up can overtake it, and rejects if Discord refuses it. */
  respond(response: Outgoing): Promise<unknown>;
  /** An endpoint's own HTTP response. It saves a request, but nothing tells when or whether Discord took it. */
  respondInline?(body: object): void;
}

/** Answers a request, whatever happens: it never rejects. `store` replaces the bot's own for this request. */
export type Handle = (request: Request, transport: Transport, store?: Store) => Promise<void>;

export type Connection = Pick<Config, 'apiUrl' | 'shards' | 'endpoint'> & { readonly token: string };

/** What the gateway and the endpoint are given. */
export interface Receiver {
  readonly handle: Handle;
  readonly viaCallback: (request: Request) => Transport;
  readonly store: Store;
  readonly log: Log;
}

/** The gateway or the endpoint, once it takes interactions. */
export interface Listener {
  /** Resolves with the cause if it stops in a way that connecting again cannot mend. */
  readonly failed: Promise<StartupError>;
  isUp(): boolean;
  /** Takes no more interactions. */
  stop(): Promise<void>;
}

export const hasCode = (error: unknown, code: RESTJSONErrorCodes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof DiscordAPIError && error.status === status;

/** Tries again after a 5xx, a timeout or a broken connection. The pauses grow: 50, 200, 800 and 3,200 ms. */
async function retried(tries: number, send: () => Promise<unknown>, signal?: AbortSignal): Promise<unknown> {
  for (let count = 1; ; count++) {
    try {
      return await send();
    } catch (error) {
      if (count === tries || error instanceof DiscordAPIError || error instanceof RateLimitError) throw error;
      await sleep(50 * 4 ** (count - 1), undefined, { signal });
    }
  }
}

export class RetryingRest extends REST {
  override request(options: InternalRequest): Promise<unknown> {
    return retried(5, () => super.request(options), options.signal);
  }
}

const query = new URLSearchParams({ with_response: 'false' });

/** Gives each request its transport through Discord's callback route. */
export function createCallbacks(options: Partial<RESTOptions>): Receiver['viaCallback'] {
  // After five seconds no answer is coming, and a fifth try would be too late.
  const rest = new REST({ ...options, timeout: 5000 });
  return ({ id, token }) => {
    // After a 502, a reset or a timeout, "already acknowledged" confirms our own try. Before, it is another process's.
    let mayHaveArrived = false;
    const post = (response: Outgoing): Promise<unknown> =>
      rest.post(Routes.interactionCallback(id, token), { query, auth: false, ...response }).catch((error: unknown) => {
        mayHaveArrived ||= !(error instanceof DiscordAPIError);
        if (!(mayHaveArrived && hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))) throw error;
      });
    return { respond: (response) => retried(4, () => post(response)) };
  };
}

/** Sends a first response that has no files and that nothing follows, the quickest way there is. */
export const respondLast = async (transport: Transport, body: object): Promise<unknown> =>
  transport.respondInline ? transport.respondInline(body) : transport.respond({ body });
