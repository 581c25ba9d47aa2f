import type { Report } from '../../minecraft/packs/report.js';
import { totalOf } from '../../minecraft/tally.js';
import type { Translator } from '../../text/translator.js';
import type { Card, Line } from '../card.js';
import { quote } from '../text.js';

const MAX_SKIPS = 10;
const MAX_IDS = 5;
const DETAIL_LENGTH = 60;

export function packAddedView(t: Translator, name: string, version: string, report: Report): Card {
  const { added, replaced, disabled, skipped, unmatched, broken } = report;
  const more = (count: number): Line => count > 0 && t('card.more', { count });
  const skips = skipped.slice(0, MAX_SKIPS).map(({ reason, detail, count }) => {
    return `- ${t.number(count)} × ${t(`pack.skip.${reason}`, { detail: quote(detail, DETAIL_LENGTH) })}`;
  });
  const ids = unmatched.slice(0, MAX_IDS).map((id) => quote(id, DETAIL_LENGTH));
  const paths = broken.slice(0, MAX_IDS).map(({ path }) => `- ${quote(path)}`);
  const parts = [
    [t('pack.added', { name: quote(name), version: quote(version) }), t('pack.counts', { added, replaced, disabled })],
    [paths.length > 0 && t('pack.brokenLeftOut', { count: broken.length }), ...paths, more(broken.length - MAX_IDS)],
    [skips.length > 0 && t('pack.skipped'), ...skips, more(totalOf(skipped.slice(MAX_SKIPS)))],
    [ids.length > 0 && t('pack.unmatched', { count: unmatched.length, ids: ids.join(', ') })],
  ];
  return { colour: 'minecraft', sections: parts.map((lines) => ({ lines })) };
}
