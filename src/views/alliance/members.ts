import type Fraction from 'fraction.js';
import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import { isEmpty } from '../../xterium/bonus/bonuses.js';
import { bonusOf, bracket, multiplierOf, strengthenedArsenal } from '../../xterium/bonus/layers.js';
import { type Alliance, type Member, membersIn, outputOf, totalWithoutAlliance } from '../../xterium/bonus/members.js';
import { HOURS_IN_A_DAY, isResource, type Stat, stats } from '../../xterium/bonus/stats.js';
import { sum } from '../../xterium/resources.js';
import { amount, bonusLines, factor, perHour, signedAmount, titled } from '../bonus/figures.js';
import { button, type Card, type ControlRow, type Line, menu } from '../card.js';
import { customId } from '../custom-id.js';
import { signedPercent } from '../figures.js';
import { dotted } from '../lists.js';
import { leftOutLines, memberName, memberWarnings } from './warnings.js';

const PAGE_SIZE = 15;

/** The stat, the page from 0, and the button's place in its row, since two buttons may lead to one page. */
export const pageId = customId(
  'alliance.page',
  z.tuple([z.enum(stats), z.coerce.number().int().min(0), z.coerce.number()]),
);
export const statMenuId = customId('alliance.stat', z.tuple([]));

function brackets(t: Translator, { layers }: Member): string {
  const arsenal = layers.arsenal.equals(0) ? [] : [strengthenedArsenal(layers)];
  return [layers.ordinary, layers.general, ...arsenal].map((percent) => factor(t, bracket(percent))).join(' ');
}

function memberText(t: Translator, member: Member): string {
  const { id, own, layers, standing } = member;
  if (standing === 'emptyBracket') return `${memberName(id)} ${t('alliance.member.emptyBracket')}`;
  const [who, total] = [memberName(id), factor(t, multiplierOf(layers))];
  if (own.base)
    return `${who} **${amount(t, outputOf(member))}** · ${total}\n-# ${amount(t, own.base)} ${brackets(t, member)}`;
  return `${who} **${total}**${standing === 'noBase' ? ` · ${t('alliance.member.noBase')}` : ''}\n-# ${brackets(t, member)}`;
}

function answer(t: Translator, { stat, hasBases }: Alliance, total: Fraction, counted: number): string {
  if (counted === 0) return t('alliance.nobody');
  if (!hasBases) return t('alliance.average', { multiplier: factor(t, total.div(counted)) });
  return t('alliance.total', { amount: perHour(t, stat, amount(t, total)) });
}

function contribution(t: Translator, alliance: Alliance, total: Fraction): Line {
  const without = totalWithoutAlliance(alliance);
  const gain = dotted([
    alliance.hasBases && perHour(t, alliance.stat, signedAmount(t, total.sub(without))),
    without.gt(0) && signedPercent(t, bonusOf(total.div(without))),
  ]);
  return gain && t('alliance.contribution', { gain });
}

const summary = (t: Translator, alliance: Alliance, total: Fraction): Line[] => [
  alliance.hasBases && isResource(alliance.stat) && t('bonus.daily', { amount: amount(t, total.mul(HOURS_IN_A_DAY)) }),
  ...bonusLines(t, alliance.shared).map((line) => `🛡️ ${line}`),
  isEmpty(alliance.shared) ? t('alliance.noShared') : contribution(t, alliance, total),
  ...leftOutLines(t, alliance),
  ...memberWarnings(t, [alliance]),
];

function pageRow(stat: Stat, page: number, last: number): ControlRow {
  const steps = Object.entries({ '«': 0, '‹': Math.max(page - 1, 0), '›': Math.min(page + 1, last), '»': last });
  return steps.map(([label, to], place) => button(pageId.make(stat, to, place), label, { disabled: to === page }));
}

/** `counts` has the stats to offer, and how many members each has. Pages are from 0. */
export function membersView(
  t: Translator,
  alliance: Alliance,
  counts: ReadonlyMap<Stat, number>,
  wanted: number,
): Card {
  const { stat } = alliance;
  const outputs = membersIn(alliance, 'counted').map((member) => ({ ...member, output: outputOf(member) }));
  const total = sum(outputs.map(({ output }) => output));
  const ranked = outputs.sort((a, b) => b.output.compare(a.output));
  const entries = [...ranked, ...membersIn(alliance, 'noBase'), ...membersIn(alliance, 'emptyBracket')];
  const last = Math.max(Math.ceil(entries.length / PAGE_SIZE) - 1, 0);
  // Members may have gone since the button was made.
  const page = Math.min(wanted, last);
  const first = page * PAGE_SIZE;
  const listed = entries
    .slice(first, first + PAGE_SIZE)
    .map((entry, at) => `**${first + at + 1}.** ${memberText(t, entry)}`);

  const headcount = t('alliance.members', { count: entries.length });
  const options = [...counts].map(([value, count]) => ({
    value,
    label: t(`bonus.stat.${value}`),
    description: t('alliance.members', { count }),
    selected: value === stat,
  }));
  return {
    colour: 'bonus',
    title: titled(t, stat, answer(t, alliance, total, ranked.length)),
    sections: [
      { lines: summary(t, alliance, total) },
      { lines: listed.length > 0 ? listed : [t('alliance.howToAdd', { stat })] },
    ],
    footer: [last > 0 ? `${headcount} · ${t('alliance.page', { page: page + 1, pages: last + 1 })}` : headcount],
    controls: [
      options.some(({ selected }) => !selected) && menu(statMenuId.make(), t('alliance.pickStat'), options),
      last > 0 && pageRow(stat, page, last),
    ],
  };
}
