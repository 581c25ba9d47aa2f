import type Fraction from 'fraction.js';
import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import { isEmpty } from '../../xterium/bonus/bonuses.js';
import { bracket, multiplierOf, percentOf, strengthenedArsenal } from '../../xterium/bonus/layers.js';
import {
  type Alliance,
  groupMembers,
  type Member,
  type MemberGroups,
  outputOf,
  totalWithoutAlliance,
} from '../../xterium/bonus/members.js';
import { HOURS_IN_A_DAY, isResource, type Stat, stats } from '../../xterium/bonus/stats.js';
import { sum } from '../../xterium/resources.js';
import { amount, bonusLines, factor, perHour, signedAmount, titled } from '../bonus/figures.js';
import { button, type Card, type ControlRow, type Line, menu } from '../card.js';
import { customId } from '../custom-id.js';
import { signedPercent } from '../figures.js';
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

interface Entry {
  readonly member: Member;
  readonly output?: Fraction;
}

/** Highest first, then those who are not counted. */
function ranked({ counted, withoutBase, withEmptyBracket }: MemberGroups): Entry[] {
  const producers = counted.map((member) => ({ member, output: outputOf(member) }));
  const others = [...withoutBase, ...withEmptyBracket].map((member) => ({ member }));
  return [...producers.sort((a, b) => b.output.compare(a.output)), ...others];
}

function memberText(t: Translator, groups: MemberGroups, { member, output }: Entry): string {
  const who = memberName(member.id);
  if (groups.withEmptyBracket.includes(member)) return `${who} ${t('alliance.member.emptyBracket')}`;
  const total = factor(t, multiplierOf(member.layers));
  const { base } = member.own;
  if (base && output) return `${who} **${amount(t, output)}** · ${total}\n-# ${amount(t, base)} ${brackets(t, member)}`;
  return `${who} **${total}**${output ? '' : ` · ${t('alliance.member.noBase')}`}\n-# ${brackets(t, member)}`;
}

function answer(t: Translator, stat: Stat, { counted, hasBases }: MemberGroups, total: Fraction): string {
  if (counted.length === 0) return t('alliance.nobody');
  if (!hasBases) return t('alliance.average', { multiplier: factor(t, total.div(counted.length)) });
  return t('alliance.total', { amount: perHour(t, stat, amount(t, total)) });
}

function contribution(t: Translator, stat: Stat, groups: MemberGroups, total: Fraction): string {
  const without = totalWithoutAlliance(groups);
  const parts = [
    groups.hasBases && perHour(t, stat, signedAmount(t, total.sub(without))),
    without.gt(0) && signedPercent(t, percentOf(total.div(without))),
  ].filter(Boolean);
  return parts.length > 0 ? t('alliance.contribution', { gain: parts.join(' · ') }) : '';
}

function summary(t: Translator, alliance: Alliance, groups: MemberGroups, total: Fraction): Line[] {
  const { stat, shared } = alliance;
  return [
    groups.hasBases && isResource(stat) && t('bonus.daily', { amount: amount(t, total.mul(HOURS_IN_A_DAY)) }),
    ...bonusLines(t, shared).map((line) => `🛡️ ${line}`),
    isEmpty(shared) ? t('alliance.noShared') : groups.counted.length > 0 && contribution(t, stat, groups, total),
    ...leftOutLines(t, groups),
    ...memberWarnings(t, [alliance]),
  ];
}

function pageRow(stat: Stat, page: number, last: number): ControlRow {
  const steps = Object.entries({ '«': 0, '‹': Math.max(page - 1, 0), '›': Math.min(page + 1, last), '»': last });
  return steps.map(([label, to], place) => button(pageId.make(stat, to, place), label, { disabled: to === page }));
}

export interface MembersPage {
  readonly alliance: Alliance;
  /** From 0. Past the end it is the last page, since members may have gone since the button was made. */
  readonly page: number;
  /** The stats to offer, and how many members each has. */
  readonly counts: ReadonlyMap<Stat, number>;
}

export function membersView(t: Translator, { alliance, page: wanted, counts }: MembersPage): Card {
  const { stat } = alliance;
  const groups = groupMembers(alliance);
  const entries = ranked(groups);
  const total = sum(entries.flatMap(({ output }) => output ?? []));
  const last = Math.max(Math.ceil(entries.length / PAGE_SIZE) - 1, 0);
  const page = Math.min(wanted, last);
  const first = page * PAGE_SIZE;
  const listed = entries
    .slice(first, first + PAGE_SIZE)
    .map((entry, at) => `**${first + at + 1}.** ${memberText(t, groups, entry)}`);

  const headcount = t('alliance.members', { count: entries.length });
  const options = [...counts].map(([value, count]) => ({
    value,
    label: t(`bonus.stat.${value}`),
    description: t('alliance.members', { count }),
    selected: value === stat,
  }));
  return {
    colour: 'bonus',
    title: titled(t, stat, answer(t, stat, groups, total)),
    sections: [
      { lines: summary(t, alliance, groups, total) },
      { lines: listed.length > 0 ? listed : [t('alliance.howToAdd', { stat })] },
    ],
    footer: [last > 0 ? `${headcount} · ${t('alliance.page', { page: page + 1, pages: last + 1 })}` : headcount],
    controls: [
      options.some(({ selected }) => !selected) && menu(statMenuId.make(), t('alliance.pickStat'), options),
      last > 0 && pageRow(stat, page, last),
    ],
  };
}
