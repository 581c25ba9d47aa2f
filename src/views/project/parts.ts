import { userMention } from '@discordjs/builders';
import Fraction from 'fraction.js';
import { groupBy } from '../../lib/collections.js';
import { skipMessage } from '../../minecraft/input/list-messages.js';
import type { MaterialList } from '../../minecraft/input/material-list.js';
import type { Claim } from '../../minecraft/project/claims.js';
import type { Entry, Member } from '../../minecraft/project/events.js';
import type { Progress, Standing } from '../../minecraft/project/progress.js';
import type { Project } from '../../minecraft/project/project.js';
import type { Translator } from '../../text/translator.js';
import { type Button, button } from '../card.js';
import { chance } from '../figures.js';
import { changeLines, someCountsText, type Wording } from '../items.js';
import { firstOf } from '../lists.js';
import { sayQuoted } from '../notice.js';
import { quote } from '../text.js';
import { ids, type Screen } from './ids.js';

const MAX_NAME = 32;

/** A project, and the reader who is shown it. */
export interface ShownProject extends Wording {
  readonly id: string;
  readonly name: string;
  readonly project: Project;
  /** By their keys in the ledger. */
  readonly members: ReadonlyMap<string, Member>;
  readonly viewer: Member;
  /** Whether the viewer started it, or is a manager. */
  readonly isInCharge: boolean;
  /** For a closed project: until when it can be reopened. */
  readonly reopenUntil: number | undefined;
}

/** An entry that was added or taken back, with the project before and after. */
export interface ShownEntry {
  readonly open: ShownProject;
  readonly before: Standing;
  readonly entry: Entry;
}

export const skippedLines = ({ t, game }: Wording, { skipped }: MaterialList, most: number): string[] =>
  firstOf(t, skipped, most, (row) => `⚠️ ${sayQuoted(t, skipMessage(row, game.names))}`);

export const percentText = (t: Translator, percent: number): string =>
  chance(t, new Fraction(Math.round(percent * 100), 100));

/** `42.9% gathered · 0% made` */
export const progressText = (t: Translator, { gathered, made }: Progress): string =>
  `${t('project.gathered', { percent: percentText(t, gathered) })} · ${t('project.made', { percent: percentText(t, made) })}`;

/** An app may show a mention as a raw id, so one is used only where no name is known. It pings nobody. */
export const nameText = ({ name, userId }: Member, length = MAX_NAME): string =>
  name ? quote(name, length) : userMention(userId);

export function memberText({ t, members }: ShownProject, key: string | null, length?: number): string {
  const member = key === null ? undefined : members.get(key);
  return member ? nameText(member, length) : t('project.formerMember');
}

/** `Ann: Sand 32 → 0` for each claim that differs. */
export function claimChanges(shown: ShownProject, before: readonly Claim[], after: readonly Claim[]): string[] {
  const [was, is] = [groupBy(before, ({ member }) => member), groupBy(after, ({ member }) => member)];
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((member) =>
    changeLines(shown, was.get(member) ?? [], is.get(member) ?? [], Infinity).map(
      (line) => `${memberText(shown, member)}: ${line}`,
    ),
  );
}

/** What was done, and by whom, in one line. */
export function entryText(shown: ShownProject, entry: Entry, most: number): string {
  const { t } = shown;
  const member = memberText(shown, entry.member);
  if (entry.kind === 'scanned') return t('project.entry.scanned', { place: quote(entry.place.name) });
  if (entry.kind === 'changed' && entry.number === 0) return t('project.entry.started', { member });
  if (entry.kind === 'counted' && !entry.rows) return t('project.entry.placed', { member });
  if (entry.kind === 'changed' || entry.kind === 'counted' || entry.kind === 'noted') {
    return t(`project.entry.${entry.kind}`, { member });
  }
  const text = t(`project.entry.${entry.kind}`, { member, items: someCountsText(shown, entry.rows, most) });
  return entry.author === entry.member
    ? text
    : t('project.entry.by', { text, author: memberText(shown, entry.author) });
}

/** The same three buttons lead from every screen to the others. */
export const screenButtons = ({ t, id }: ShownProject, from: Screen): Button[] =>
  (['mine', 'list', 'ledger'] as const).map((to) =>
    button(ids.show.make(id, from, to), t(`project.screen.${to}`), { disabled: to === from }),
  );
