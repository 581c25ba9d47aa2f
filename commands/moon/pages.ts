import { z } from 'zod';
import { updateOrCopy } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import { onButton } from '../../src/bot/route.js';
import { loadDraft, saveDraft } from '../../src/store/drafts.js';
import { orWarn } from '../../src/store/outage.js';
import { refusal } from '../../src/text/user-error.js';
import type { Card } from '../../src/views/card.js';
import type { CustomId } from '../../src/views/custom-id.js';
import { type Doubt, likelyText } from '../../src/xterium/doubts.js';

/*
 * The pages of /moonchance and /moondestroy are computed afresh at each click, from the input that their buttons carry
 * as a key. A short input is its own key, as a query string. A longer one is stored as a draft.
 */

export type Options = Readonly<Record<string, string | number | undefined>>;

/** What a custom id has left beside its name and page. */
const MAX_KEY_LENGTH = 75;
const draftSchema = z.object({ query: z.string() });

/** Nothing if the input is long and the database is out of reach. */
export async function keyFor(input: Options, context: Context): Promise<string | undefined> {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)])).toString();
  // A custom id escapes each percent sign once more.
  if (query.replaceAll('%', '%25').length <= MAX_KEY_LENGTH) return query;
  return orWarn(context, 'moon.warning.noButtons', saveDraft(context.store, context.userId, draftSchema, { query }));
}

export async function inputAt<Value>(key: string, schema: z.ZodType<Value>, { store }: Context): Promise<Value> {
  const query = key.includes('=') ? key : (await loadDraft(store, key, draftSchema))?.query;
  const parsed = schema.safeParse(query && Object.fromEntries(new URLSearchParams(query)));
  if (!parsed.success) throw refusal('error.staleControl');
  return parsed.data;
}

/** The first reply, and the route of its buttons. Page `likely` is the summary with the doubtful values corrected. */
export function withPages<Input extends Options, Page extends string>(
  pageId: CustomId<[Page | 'summary' | 'likely', string]>,
  schema: z.ZodType<Input>,
  read: (input: Input) => { readonly doubts: readonly Doubt[] },
  cardOf: (input: Input, key: string | undefined, page: Page | 'summary', context: Context) => Card,
) {
  async function summaryOf(input: Input, context: Context): Promise<Card> {
    // Bad input is refused before anything is stored.
    read(input);
    return cardOf(input, await keyFor(input, context), 'summary', context);
  }

  const turnPage = onButton(pageId, async ([page, key], context) => {
    const input = await inputAt(key, schema, context);
    if (page !== 'likely') return updateOrCopy(cardOf(input, key, page, context), context);
    const likely = Object.fromEntries(read(input).doubts.map((doubt) => [doubt.option, likelyText(doubt)]));
    return updateOrCopy(await summaryOf({ ...input, ...likely }, context), context);
  });
  return { summaryOf, turnPage };
}
