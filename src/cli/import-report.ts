import type { Pack } from '../minecraft/packs/pack.js';
import type { Report } from '../minecraft/packs/report.js';
import { counted, t } from './terminal.js';

const MAX_LISTED = 20;

export function describePack({ source, layers, languages }: Pack): string {
  const counts = [
    counted(layers.flatMap(({ entries }) => entries).length, 'recipe'),
    counted(layers.flatMap(({ tags }) => tags).length, 'tag'),
    counted(languages.flatMap(({ names }) => names).length, 'name'),
  ];
  return `Read ${source}: ${counts.join(', ')}`;
}

export function describeReport({ added, replaced, disabled, skipped, unmatched, broken }: Report): string[] {
  const lines = [
    ...skipped.map(
      ({ reason, detail, count }) => `Skipped ${t.number(count)} × ${t(`pack.skip.${reason}`, { detail })}`,
    ),
    ...broken.map(({ source, path }) => `Skipped the ${t('pack.skip.broken', { detail: `${path} in ${source}` })}`),
  ];
  if (unmatched.length > 0) {
    lines.push(t('pack.unmatched', { count: unmatched.length, ids: unmatched.slice(0, MAX_LISTED).join(', ') }));
  }
  return [...lines, t('pack.counts', { added, replaced, disabled })];
}
