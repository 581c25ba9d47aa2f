import { time, userMention } from '@discordjs/builders';
import type { ListRow } from '../../minecraft/input/material-list.js';
import { type Project, progressOf } from '../../minecraft/project/project.js';
import type { Translator } from '../../text/translator.js';
import { chance } from '../figures.js';
import { countsText, type Wording } from '../items.js';
import { quote } from '../text.js';

/** A project, and the reader who is shown it. */
export interface ShownProject extends Wording {
  readonly id: string;
  readonly name: string;
  readonly project: Project;
  /** For a closed project: until when it can be reopened. */
  readonly reopenUntil: number | undefined;
}

/** Only nothing reads 0%, and only everything 100%. */
export const progressText = (t: Translator, project: Omit<Project, 'claims'>): string => chance(t, progressOf(project));

export const titleOf = ({ t, name, project }: ShownProject): string => `${quote(name)}: ${progressText(t, project)}`;

/** A mention, which pings nobody, since no reply allows that. */
export const memberText = (t: Translator, user: string | null): string =>
  user ? userMention(user) : t('project.formerMember');

/** Discord shows it as "5 minutes ago" or "in 30 days", and keeps it current. */
export const relativeTime = (milliseconds: number): string => time(Math.floor(milliseconds / 1000), 'R');

/** The first few rows of a delivery. A row like "logs" is said to be of any kind. */
export function rowsText(wording: Wording, rows: readonly ListRow[], most: number): string {
  const { t } = wording;
  const texts = rows.slice(0, most).map((row) => {
    const items = countsText(wording, [row]);
    return row.anyOf ? t('project.anyKind', { items }) : items;
  });
  const items = texts.join(', ');
  return rows.length > most ? t('plan.andMoreKinds', { items, more: rows.length - most }) : items;
}
