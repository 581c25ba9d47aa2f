import { stringify } from 'csv-stringify/sync';
import type Fraction from 'fraction.js';
import { sortBy } from '../../lib/collections.js';
import { type Translator, translators } from '../../text/translator.js';
import { asTyped } from '../../xterium/amounts.js';
import { type BonusField, bonusFields } from '../../xterium/bonus/bonuses.js';
import { type MemberFigures, nameIn } from '../../xterium/bonus/members.js';
import { stats } from '../../xterium/bonus/stats.js';
import type { Card } from '../card.js';

function figureCell(field: BonusField, value: Fraction): string {
  const text = asTyped(value);
  // Without its sign, an import would ask whether 0.3 means 30%.
  if (field !== 'base') return value.abs().lt(1) ? `${text}%` : text;
  // As a number, a spreadsheet would save 987.6540 as 987.654, which looks like thousands.
  return /^\d{1,3}\.\d{3}0$/.test(text) ? `${text}/h` : text;
}

/** Written so that a spreadsheet keeps it as text: an id as a mention, and a formula, number or date behind an apostrophe. */
function memberCell(id: string): string {
  const name = nameIn(id);
  if (name === undefined) return `<@${id}>`;
  return /^[=+\-@'".]|(?<![\p{L}\d])\d/u.test(name) ? `'${name}` : name;
}

/** The headings are English, like the options of /bonus. With no members it is a sheet to fill in. */
export function exportView(t: Translator, members: readonly MemberFigures[]): Card {
  const byName = members.toSorted((a, b) => a.id.localeCompare(b.id, 'en'));
  const rows = sortBy(byName, ({ stat }) => [stats.indexOf(stat)]).map(({ id, stat, own }) => [
    memberCell(id),
    stat,
    ...bonusFields.map((field) => own[field] && figureCell(field, own[field])),
  ]);
  const header = ['Member', 'Stat', ...bonusFields.map((field) => translators.en(`bonus.name.${field}`))];
  const csv = stringify([header, ...rows], { bom: true, record_delimiter: 'windows', quoted_match: /[;\t|]/ });
  const count = new Set(members.map(({ id }) => id)).size;
  return {
    colour: 'bonus',
    title: t('sheet.exported', { count }),
    sections: [{ lines: [t('sheet.howToImport')] }],
    files: [{ name: 'alliance.csv', data: Buffer.from(csv) }],
  };
}
