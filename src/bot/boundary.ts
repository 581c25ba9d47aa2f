import { InteractionResponseType, RESTJSONErrorCodes } from 'discord-api-types/v10';
import pTimeout from 'p-timeout';
import { createKeyedQueue } from '../lib/keyed-queue.js';
import { defaultSettings } from '../store/settings.js';
import type { Store } from '../store/store.js';
import { StoreUnavailable } from '../store/unavailable.js';
import { type Message, message } from '../text/message.js';
import { UserError } from '../text/user-error.js';
import { refusalView } from '../views/notice.js';
import { replyPrivately } from './answer.js';
import { type Context, createContext, type Services, translatorFor } from './context.js';
import type { Action, Request } from './request.js';
import { type Presentation, Responder, type Senders } from './responder.js';
import type { Autocomplete, Router } from './router.js';
import { type Handle, hasCode, respondLast, type Transport } from './transport.js';

/** `partial` came with a warning. `lost` is too late, or answered by someone else: nothing more can be said. */
type Outcome = 'answered' | 'refused' | 'partial' | 'no_database' | 'lost' | 'failed';

/** Is told of every request once it is over. */
export type Observer = (handler: string, outcome: Outcome, seconds: number) => void;

/** Discord allows 3 s for the first response, and the way here and back is part of that. */
const DEADLINE_MS = 3000;
const DEFER_AFTER_MS = 1500;
/** Even a request that arrives late gets this long for a direct answer. */
const DEFER_AT_EARLIEST_MS = 300;
/** Deferring gives up the form, so it is put off to the last moment. */
const DEFER_FORM_AFTER_MS = 2500;
const DISCORD_EPOCH = Date.UTC(2015, 0);

/** An id holds the time at which Discord made it. An age that cannot be true comes from a wrong clock, and is ignored. */
function deferAfterMs({ id }: Request): number {
  const age = Date.now() - DISCORD_EPOCH - Number(id) / 2 ** 22;
  return age > 0 && age < DEADLINE_MS ? Math.max(DEFER_AFTER_MS - age, DEFER_AT_EARLIEST_MS) : DEFER_AFTER_MS;
}

const LOST_CODES = [RESTJSONErrorCodes.UnknownInteraction, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged];

function outcomeOf(error: unknown): Outcome {
  if (error instanceof UserError) return 'refused';
  if (error instanceof StoreUnavailable) return 'no_database';
  return LOST_CODES.some((code) => hasCode(error, code)) ? 'lost' : 'failed';
}

const outcomeIn = ({ warnings }: Context): Outcome => (warnings.size > 0 ? 'partial' : 'answered');

function reasonsFor(error: unknown): readonly Message[] {
  if (error instanceof UserError) return error.reasons;
  return [message(error instanceof StoreUnavailable ? 'error.database' : 'error.unexpected')];
}

/** The one error boundary. `signal` fails the requests whose handlers are still at work. */
export function createBoundary(
  router: Router,
  senders: Senders,
  services: Services,
  signal: AbortSignal,
  observe?: Observer,
): Handle {
  const inTurn = createKeyedQueue();

  function report({ action }: Request, error: unknown): Outcome {
    const outcome = outcomeOf(error);
    const details = { handler: router.nameOf(action), err: error };
    if (outcome === 'lost') services.log.warn(details, 'Discord no longer accepts an answer');
    else if (outcome !== 'refused') services.log.error(details, 'An interaction failed');
    return outcome;
  }

  const presentation = ({ t, warnings }: Context): Presentation => ({
    t,
    warning: [...warnings].map((key) => `⚠️ ${t(key)}`).join('\n'),
  });

  async function suggest(request: Request, action: Autocomplete, transport: Transport): Promise<Outcome> {
    const context = await createContext(request, services);
    let failure: Outcome | undefined;
    const choices = await router.suggest(action, context).catch((error: unknown) => {
      failure = report(request, error);
      return [];
    });
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    await respondLast(transport, { type, data: { choices } });
    return failure ?? outcomeIn(context);
  }

  async function answer(
    request: Request,
    action: Exclude<Action, Autocomplete>,
    transport: Transport,
    store: Store,
  ): Promise<Outcome> {
    const opensForm = router.routeOf(action)?.opensForm;
    const responder = new Responder(senders, request, transport, {
      deferAfterMs: opensForm ? DEFER_FORM_AFTER_MS : deferAfterMs(request),
      onError: (error) => report(request, error),
    });
    // One member's clicks on a message are handled in their order. Nobody waits for another member, or for a send.
    const queue = request.message && !opensForm ? `${request.message.id} ${request.userId}` : undefined;
    let t = translatorFor(defaultSettings, request.locale);
    try {
      const handling = inTurn(queue, async () => {
        const context = await createContext(request, { ...services, store }, (text) => responder.progress(text));
        t = context.t;
        return { context, result: await router.answer(action, context) };
      });
      const { context, result } = await pTimeout(handling, { signal, milliseconds: Number.POSITIVE_INFINITY });
      await responder.send(result, presentation(context));
      return outcomeIn(context);
    } catch (error) {
      const outcome = report(request, error);
      if (outcome !== 'lost') await responder.send(replyPrivately(refusalView(t, ...reasonsFor(error))), { t });
      return outcome;
    }
  }

  return async (request, transport, store = services.store) => {
    const started = performance.now();
    const { action } = request;
    const work =
      action.kind === 'autocomplete' ? suggest(request, action, transport) : answer(request, action, transport, store);
    const outcome = await work.catch((error: unknown) => report(request, error));
    observe?.(router.nameOf(action), outcome, (performance.now() - started) / 1000);
  };
}
