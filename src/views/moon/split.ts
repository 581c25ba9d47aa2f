import Fraction from 'fraction.js';
import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import type { Question } from '../../xterium/question.js';
import { isAny, resources } from '../../xterium/resources.js';
import { type Sharing, type Split, sharings } from '../../xterium/split/index.js';
import type { Participant } from '../../xterium/split/read.js';
import { worthOf } from '../../xterium/trade-rate.js';
import type { Universe } from '../../xterium/universe.js';
import { button, type Card, type ControlRow, menu, pageButtons } from '../card.js';
import { customId } from '../custom-id.js';
import { chance } from '../figures.js';
import { firstOf } from '../lists.js';
import { amountsText, rateLine } from '../resources.js';
import { basisLines, playerName, title } from './parts.js';
import { questionView } from './question.js';

const tabSchema = z.enum(['transfers', 'shares']);
type Tab = z.infer<typeof tabSchema>;

/** Each starts with the draft that holds what was typed. */
export const splitPageId = customId(
  'split.page',
  z.tuple([z.string(), z.enum(sharings), tabSchema, z.coerce.number().int()]),
);
export const splitMenuId = customId('split.sharing', z.tuple([z.string(), tabSchema]));
export const splitEditId = customId(
  'split.edit',
  z.tuple([z.string(), z.enum(sharings), z.enum(['edit', 'question']).default('edit')]),
);
export const splitRateId = customId('split.rate', z.tuple([z.string(), z.enum(sharings), z.string()]));
/** Ends with the place of the choice among those of the draft's question. */
export const splitAnswerId = customId('split.answer', z.tuple([z.string(), z.enum(sharings), z.coerce.number().int()]));

/** The usual rate of related games. It is offered, and never assumed. */
const OFFERED_RATE = '3:2:1';
const NAMES_LISTED = 6;
const PAGE_ROWS = 18;

export interface SplitPosition {
  /** Absent if the draft could not be stored. The reply then has no controls. */
  readonly draftId: string | undefined;
  readonly tab?: Tab;
  readonly page?: number;
}

const transferLines = (t: Translator, { transfers }: Split): string[] =>
  transfers.map(
    ({ from, to, amounts }) => `${playerName(from.name)} → ${playerName(to.name)}\n${amountsText(t, amounts)}`,
  );

const shareLines = (t: Translator, { shares }: Split): string[] =>
  shares.map(({ participant: { name, lost, collected }, amounts }) =>
    [
      t('split.gets', { name: playerName(name), amounts: amountsText(t, amounts) }),
      `-# ${t('split.lost', { amounts: amountsText(t, lost) })}`,
      `-# ${t('split.collected', { amounts: amountsText(t, collected) })}`,
    ].join('\n'),
  );

const namesText = (t: Translator, players: readonly Participant[]): string =>
  firstOf(t, players, NAMES_LISTED, ({ name }) => playerName(name)).join(', ');

/** Which losses the haul does not cover. */
function shortLines(t: Translator, { participants, rate, lost, collected }: Split): string[] {
  if (rate) {
    const [haul, losses] = [worthOf(collected, rate), worthOf(lost, rate)];
    return haul.lt(losses) ? [t('split.short.worth', { percent: chance(t, haul.mul(100).div(losses)) })] : [];
  }
  return resources.flatMap((resource) => {
    if (collected[resource] >= lost[resource]) return [];
    const losers = participants.filter((participant) => participant.lost[resource] > 0n);
    const amount = t(`split.amount.${resource}`, { amount: lost[resource] - collected[resource] });
    const percent = chance(t, new Fraction(100n * collected[resource], lost[resource]));
    return t('split.short', { amount, names: namesText(t, losers), percent });
  });
}

function controlsOf(t: Translator, sharing: Sharing, draftId: string, tab: Tab, needsRate: boolean): ControlRow[] {
  const other = tab === 'transfers' ? 'shares' : 'transfers';
  const options = sharings.map((value) => ({ value, label: t(`split.sharing.${value}`), selected: value === sharing }));
  const rateId = splitRateId.make(draftId, sharing, OFFERED_RATE);
  return [
    needsRate && [button(rateId, t('split.useRate', { rate: OFFERED_RATE }), { style: 'primary' })],
    menu(splitMenuId.make(draftId, tab), t('split.sharing'), options),
    [
      button(splitPageId.make(draftId, sharing, other, 0), t(`split.tab.${other}`)),
      button(splitEditId.make(draftId, sharing, 'edit'), t('split.edit')),
      ...pageButtons(splitPageId.make(draftId, sharing, tab, 0)),
    ],
  ];
}

export function splitView(t: Translator, result: Split, universe: Universe, position: SplitPosition): Card {
  const { draftId, tab = 'transfers', page = 0 } = position;
  const { participants, rate, priced, isEstimated, transfers, sharing, lost, rest } = result;
  const short = shortLines(t, result);
  // One resource falls short while another is left over.
  const needsRate = short.length > 0 && isAny(rest);
  const answer = transfers.length > 0 ? t('split.title', { count: transfers.length }) : t('split.settled');
  const outcome = [
    ...(short.length > 0 ? short : [t(isAny(lost) ? 'split.refunded' : 'split.noLosses')]),
    needsRate && t('split.needsRate'),
    isAny(rest) && t(`split.rest.${sharing}`, { names: namesText(t, participants), amounts: amountsText(t, rest) }),
  ];
  return {
    colour: 'moon',
    title: title(t, 'split', isEstimated ? t('moon.destroy.estimated', { answer }) : answer),
    sections: [
      {
        lines: tab === 'transfers' ? transferLines(t, result) : shareLines(t, result),
        ...(draftId && { paging: { page, rows: PAGE_ROWS } }),
      },
      { lines: outcome },
    ],
    footer: [
      rate && rateLine(t, rate),
      isEstimated && t('split.estimated'),
      priced.length > 0 && t('split.noDeuterium'),
      ...basisLines(t, { prices: priced }, universe),
    ],
    controls: draftId ? controlsOf(t, sharing, draftId, tab, needsRate) : [],
  };
}

export function splitQuestionView(t: Translator, question: Question, sharing: Sharing, draftId?: string): Card {
  if (!draftId) return questionView(t, question, []);
  const ids = question.choices.map((_, at) => splitAnswerId.make(draftId, sharing, at));
  return questionView(t, question, ids, button(splitEditId.make(draftId, sharing, 'question'), t('split.edit')));
}
