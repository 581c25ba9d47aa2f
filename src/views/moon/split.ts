import Fraction from 'fraction.js';
import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import { type Amounts, amountsOf, resources } from '../../xterium/resources.js';
import { type Split, sharings } from '../../xterium/split/index.js';
import type { Haul } from '../../xterium/split/read.js';
import type { Universe } from '../../xterium/universe.js';
import { button, type Card, type ControlRow, type Line, menu, pageButton } from '../card.js';
import { customId } from '../custom-id.js';
import { chance } from '../figures.js';
import { amountsText } from '../resources.js';
import { quote } from '../text.js';
import { basisLines, title } from './parts.js';

const tabSchema = z.enum(['transfers', 'shares']);
const digits = z.string().regex(/^\d*$/);

/** Opens the form with a debris field's metal and crystal. With no crystal, the first is the total of both. */
export const splitFormId = customId('split.open', z.tuple([digits, digits]));
/** Each starts with the draft that holds what was typed. */
export const splitPageId = customId(
  'split.page',
  z.tuple([z.string(), z.enum(sharings), tabSchema, z.coerce.number().int()]),
);
export const splitMenuId = customId('split.sharing', z.tuple([z.string(), tabSchema]));
export const splitEditId = customId('split.edit', z.tuple([z.string(), z.enum(sharings)]));

const PAGE_ROWS = 18;

export interface SplitPosition {
  /** Absent if the draft could not be stored. The reply then has no controls. */
  readonly draftId: string | undefined;
  readonly tab?: z.infer<typeof tabSchema>;
  readonly page?: number;
}

/** A mention in an embed shows the member's name, and notifies nobody. */
const nameText = (name: string): string => (/^<@!?\d+>$/.test(name) ? name : `**${quote(name)}**`);

const transferLines = (t: Translator, { transfers }: Split): string[] =>
  transfers.map(({ from, to, amounts }) => `${nameText(from.name)} → ${nameText(to.name)}\n${amountsText(t, amounts)}`);

const shareLines = (t: Translator, { shares }: Split): string[] =>
  shares.map(({ participant: { name, lost, collected }, amounts }) =>
    [
      t('split.gets', { name: nameText(name), amounts: amountsText(t, amounts) }),
      `-# ${t('split.lost', { amounts: amountsText(t, lost) })}`,
      `-# ${t('split.collected', { amounts: amountsText(t, collected) })}`,
    ].join('\n'),
  );

function outcomeLines(t: Translator, { lost, collected, sharing, shares }: Split): Line[] {
  const short = resources.filter((resource) => collected[resource] < lost[resource]);
  const rest = amountsOf((resource) => (short.includes(resource) ? 0n : collected[resource] - lost[resource]));
  const isAny = (amounts: Amounts): boolean => resources.some((resource) => amounts[resource] > 0n);
  return [
    short.length === 0 && t(isAny(lost) ? 'split.refunded' : 'split.noLosses'),
    ...short.map((resource) =>
      t(`split.short.${resource}`, { percent: chance(t, new Fraction(100n * collected[resource], lost[resource])) }),
    ),
    isAny(rest) && t(`split.rest.${sharing}`, { count: shares.length, amounts: amountsText(t, rest) }),
  ];
}

function controlsOf(t: Translator, { sharing }: Split, draftId: string, tab: z.infer<typeof tabSchema>): ControlRow[] {
  const other = tab === 'transfers' ? 'shares' : 'transfers';
  const options = sharings.map((value) => ({ value, label: t(`split.sharing.${value}`), selected: value === sharing }));
  const pageId = splitPageId.make(draftId, sharing, tab, 0);
  return [
    menu(splitMenuId.make(draftId, tab), t('split.sharing'), options),
    [
      button(splitPageId.make(draftId, sharing, other, 0), t(`split.tab.${other}`)),
      button(splitEditId.make(draftId, sharing), t('split.edit')),
      pageButton(pageId, -1),
      pageButton(pageId, 1),
    ],
  ];
}

export function splitView(t: Translator, haul: Haul, result: Split, universe: Universe, position: SplitPosition): Card {
  const { draftId, tab = 'transfers', page = 0 } = position;
  const count = result.transfers.length;
  return {
    colour: 'moon',
    title: title(t, 'split', count > 0 ? t('split.title', { count }) : t('split.settled')),
    sections: [
      { lines: haul.lookalikes.slice(0, 3).map(([a, b]) => t('split.lookalikes', { a: nameText(a), b: nameText(b) })) },
      {
        lines: tab === 'transfers' ? transferLines(t, result) : shareLines(t, result),
        ...(draftId && { paging: { page, rows: PAGE_ROWS } }),
      },
      { lines: outcomeLines(t, result) },
    ],
    footer: [
      haul.priced.length > 0 && t('split.noDeuterium'),
      ...basisLines(t, { rules: [], prices: haul.priced }, universe),
    ],
    controls: draftId ? controlsOf(t, result, draftId, tab) : [],
  };
}
