import type Fraction from 'fraction.js';
import { z } from 'zod';
import type { Translator } from '../../text/translator.js';
import { type BonusField, hasTotalAndParts, isEmpty } from '../../xterium/bonus/bonuses.js';
import { type Alliance, nameIn, rowKey } from '../../xterium/bonus/members.js';
import { MAX_DECIMALS } from '../../xterium/bonus/read-bonuses.js';
import { changedFields, type Import, type MemberChange } from '../../xterium/bonus/sheet/changes.js';
import { type SheetQuestion, topics } from '../../xterium/bonus/sheet/questions.js';
import type { Sheet, SheetRow } from '../../xterium/bonus/sheet/read.js';
import { typedPercent } from '../bonus/figures.js';
import { button, type Card, type Line, pageButtons } from '../card.js';
import { customId } from '../custom-id.js';
import { decimal } from '../figures.js';
import { firstFew } from '../lists.js';
import { quote } from '../text.js';
import { memberName, memberWarnings } from './warnings.js';

/** The draft that holds the file's address and the earlier answers, the topic, and the answer. */
export const answerId = customId('alliance.answer', z.tuple([z.string(), z.enum(topics), z.stringbool()]));
/** Each starts with the id of an import, which is looked up only in the server where the click happens. */
export const changesPageId = customId('alliance.changes', z.tuple([z.string(), z.coerce.number().int()]));
export const undoImportId = customId('alliance.undo', z.tuple([z.string()]));

const MOST_QUOTED = 5;
/** Fixed, since only the first reply has notes, and the next page must start where that one ended. */
const PAGE_ROWS = 12;

export function questionView(t: Translator, { topic, rows }: SheetQuestion, draftId: string): Card {
  const quoted = rows.slice(0, MOST_QUOTED).map(({ cell, text, yes, no }) => {
    const readings = no ? t('sheet.either', { yes: quote(yes), no: quote(no) }) : `${quote(yes)}?`;
    return `\`${cell}\`: ${quote(text)}\n-# ${readings}`;
  });
  const answer = (reading: string | undefined, isYes: boolean) =>
    reading ? button(answerId.make(draftId, topic, isYes), quote(reading, 60)) : undefined;
  return {
    colour: 'neutral',
    title: t(`sheet.ask.${topic}`),
    sections: [{ lines: quoted }],
    footer: [t('sheet.ask', { count: rows.length })],
    controls: [[answer(rows[0]?.yes, true), rows.every(({ no }) => no) && answer(rows[0]?.no, false)]],
  };
}

const kindOf = ({ before, after }: MemberChange) =>
  isEmpty(before) ? 'added' : isEmpty(after) ? 'removed' : 'changed';

function changeText(t: Translator, change: MemberChange): string {
  const { id, stat, before, after } = change;
  const kind = kindOf(change);
  const figure = (field: BonusField, value: Fraction | undefined): string =>
    value ? (field === 'base' ? decimal(t, value, MAX_DECIMALS) : typedPercent(t, value)) : '–';
  const figures = changedFields(before, after).map((field) => {
    const shown = { added: [after], removed: [before], changed: [before, after] }[kind];
    return `${t(`bonus.name.${field}`)} ${shown.map((bonuses) => figure(field, bonuses[field])).join(' → ')}`;
  });
  const mark = { added: '🆕', removed: '🗑️', changed: '✏️' }[kind];
  return `${mark} ${memberName(id)} · ${t(`bonus.stat.${stat}`)}\n-# ${figures.join(' · ')}`;
}

/** What is at hand only in the first reply. */
interface Details {
  readonly sheet: Sheet;
  /** The sheet's rows, with names matched to users. */
  readonly rows: readonly SheetRow[];
  /** Of the sheet's stats, after the import. */
  readonly alliances: readonly Alliance[];
}

/** A new name may be the in-game name of a user who has saved figures, and nothing can tell. */
function unlistedLine(t: Translator, changes: readonly MemberChange[], { rows, alliances }: Details): Line {
  const listed = new Set(rows.map(rowKey));
  const names = alliances
    .filter(({ stat }) => changes.some((one) => one.stat === stat && nameIn(one.id) && isEmpty(one.before)))
    .flatMap(({ stat, members }) => members.filter(({ id }) => !nameIn(id) && !listed.has(rowKey({ id, stat }))))
    .map(({ id }) => memberName(id));
  return names.length > 0 && t('sheet.unlisted', { names: firstFew(names) });
}

function notes(t: Translator, changes: readonly MemberChange[], details: Details): Line[] {
  const { sheet, rows, alliances } = details;
  const ignored = (key: 'ignoredColumns' | 'ignoredSheets' | 'ignoredRows'): Line => {
    const names = sheet[key].map((name) => quote(name, 30));
    return names.length > 0 && t(`sheet.${key}`, { count: names.length, names: firstFew(names) });
  };
  const unchanged = rows.length - changes.filter(({ after }) => !isEmpty(after)).length;
  const matched = sheet.rows.flatMap(({ id }, at) => {
    const userId = rows[at]?.id ?? id;
    return userId === id ? [] : `${memberName(id)} = ${memberName(userId)}`;
  });
  return [
    unchanged > 0 && t('sheet.unchanged', { count: unchanged }),
    matched.length > 0 && t('sheet.matched', { names: firstFew(matched) }),
    unlistedLine(t, changes, details),
    ...memberWarnings(t, alliances),
    sheet.arsenalIgnored && t('bonus.arsenalIgnored'),
    [...rows.map(({ given }) => given), ...changes.map(({ after }) => after)].some(hasTotalAndParts) &&
      t('bonus.totalAndParts'),
    ignored('ignoredColumns'),
    ignored('ignoredSheets'),
    ignored('ignoredRows'),
  ];
}

export function importView(t: Translator, { importId, changes }: Import, page: number, details?: Details): Card {
  const counts = (['added', 'changed', 'removed'] as const).flatMap((kind) => {
    const count = changes.filter((change) => kindOf(change) === kind).length;
    return count > 0 ? t(`sheet.${kind}`, { count }) : [];
  });
  return {
    colour: 'bonus',
    title: counts.length > 0 ? t('sheet.imported', { counts: counts.join(', ') }) : t('sheet.nothingChanged'),
    sections: [
      { lines: details ? notes(t, changes, details) : [] },
      { lines: changes.map((change) => changeText(t, change)), paging: { page, rows: PAGE_ROWS } },
    ],
    footer: [t('sheet.visible')],
    controls: [
      changes.length > 0 && [
        ...pageButtons(changesPageId.make(importId, 0)),
        button(undoImportId.make(importId), t('sheet.undo'), { style: 'danger' }),
      ],
    ],
  };
}
