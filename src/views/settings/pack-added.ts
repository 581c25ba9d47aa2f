import type { Report } from '../../minecraft/packs/report.js';
import { totalOf } from '../../minecraft/tally.js';
import type { Translator } from '../../text/translator.js';
import type { Card } from '../card.js';
import { firstOf } from '../lists.js';
import { quote } from '../text.js';

const MAX_SKIPS = 10;
const MAX_IDS = 5;
const DETAIL_LENGTH = 60;

export function packAddedView(t: Translator, name: string, version: string, report: Report): Card {
  const { added, replaced, disabled, skipped, unmatched, broken } = report;
  const unlisted = totalOf(skipped.slice(MAX_SKIPS));
  const skips = skipped.slice(0, MAX_SKIPS).map(({ reason, detail, count }) => {
    return `- ${t.number(count)} × ${t(`pack.skip.${reason}`, { detail: quote(detail, DETAIL_LENGTH) })}`;
  });
  const ids = unmatched.slice(0, MAX_IDS).map((id) => quote(id, DETAIL_LENGTH));
  const paths = firstOf(t, broken, MAX_IDS, ({ path }) => `- ${quote(path)}`);
  const parts = [
    [t('pack.added', { name: quote(name), version: quote(version) }), t('pack.counts', { added, replaced, disabled })],
    [paths.length > 0 && t('pack.brokenLeftOut', { count: broken.length }), ...paths],
    [skips.length > 0 && t('pack.skipped'), ...skips, unlisted > 0 && t('card.more', { count: unlisted })],
    [ids.length > 0 && t('pack.unmatched', { count: unmatched.length, ids: ids.join(', ') })],
  ];
  return { colour: 'minecraft', sections: parts.map((lines) => ({ lines })) };
}
