import type { Report } from '../../minecraft/packs/report.js';
import type { Translator } from '../../text/translator.js';
import type { Card } from '../card.js';
import { quote } from '../text.js';

const MAX_SKIPS = 10;
const MAX_IDS = 5;
const DETAIL_LENGTH = 60;
const PATH_LENGTH = 120;

interface Added {
  readonly name: string;
  readonly version: string;
  readonly report: Report;
}

export function packAddedView(t: Translator, { name, version, report }: Added): Card {
  const { added, replaced, disabled, skipped, unmatched, broken } = report;
  const skips = skipped
    .slice(0, MAX_SKIPS)
    .map(
      ({ reason, detail, count }) =>
        `- ${t.number(count)} × ${t(`pack.skip.${reason}`, { detail: quote(detail, DETAIL_LENGTH) })}`,
    );
  const rest = skipped.slice(MAX_SKIPS).reduce((sum, { count }) => sum + count, 0);
  const ids = unmatched.slice(0, MAX_IDS).map((id) => quote(id, DETAIL_LENGTH));
  const paths = broken.slice(0, MAX_IDS).map(({ path }) => `- ${quote(path, PATH_LENGTH)}`);
  const morePaths = broken.length > MAX_IDS ? [t('pack.skippedMore', { count: broken.length - MAX_IDS })] : [];
  const parts = [
    [t('pack.added', { name: quote(name), version: quote(version) }), t('pack.counts', { added, replaced, disabled })],
    paths.length > 0 ? [t('pack.brokenLeftOut', { count: broken.length }), ...paths, ...morePaths] : [],
    skips.length > 0
      ? [t('pack.skipped'), ...skips, ...(rest > 0 ? [t('pack.skippedMore', { count: rest })] : [])]
      : [],
    ids.length > 0 ? [t('pack.unmatched', { count: unmatched.length, ids: ids.join(', ') })] : [],
  ];
  return { colour: 'minecraft', sections: parts.map((lines) => ({ lines })) };
}
