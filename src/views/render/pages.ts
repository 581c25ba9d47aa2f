import { getOrCompute } from '../../lib/collections.js';
import type { Translator } from '../../text/translator.js';
import { type Card, isShown, type Section } from '../card.js';
import { dotted } from '../lists.js';
import { roomOnPhone, rowsOnPhone, rowsWithGap } from './phone.js';

/** Leaves room in an embed's description for the rest of the card, and for the icons of a page. */
const PAGE_CHARACTERS = 2800;

/** For the page's number, and a field's heading. */
const SPARE_ROWS = 1.5;

export interface PagePosition {
  /** From 0. */
  readonly page: number;
  readonly pageCount: number;
}

/** The lines of each section that stand on a page. */
type Page = Map<Section, string[]>;

/** Always at least one page. */
function paginate(sections: readonly Section[], maxRows: number, rowsOf: (line: string) => number): Page[] {
  let page: Page = new Map();
  let [rows, characters] = [0, 0];
  const pages = [page];
  for (const section of sections) {
    for (const line of section.lines.filter(isShown)) {
      const own = rowsOf(line);
      // A section starts with a gap or a heading.
      const height = own + Number(page.size > 0 && !page.has(section));
      if (page.size > 0 && (rows + height > maxRows || characters + line.length > PAGE_CHARACTERS)) {
        page = new Map();
        [rows, characters] = [0, 0];
        pages.push(page);
      }
      rows += page.size > 0 ? height : own;
      characters += line.length + 1;
      getOrCompute(page, section, () => []).push(line);
    }
  }
  return pages;
}

function pagesOf(card: Card, paged: readonly Section[], rows: number | undefined): Page[] {
  if (rows) return paginate(paged, rows, (line) => line.split('\n').length);
  let room = roomOnPhone(card) - SPARE_ROWS;
  for (const { lines, paging } of card.sections) if (!paging) room -= rowsWithGap(lines);
  return paginate(paged, room, (line) => rowsOnPhone([line]));
}

/** The card with only the wanted page of its paged sections, and the page's number in its footer. */
export function turnToPage(t: Translator, card: Card): { card: Card; position: PagePosition } {
  const paged = card.sections.filter(({ paging }) => paging);
  const paging = paged[0]?.paging;
  const pages = paging ? pagesOf(card, paged, paging.rows) : [];
  if (!paging || pages.length === 1) return { card, position: { page: 0, pageCount: 1 } };

  const page = Math.max(0, Math.min(paging.page, pages.length - 1));
  const sections = card.sections.map((one) => (one.paging ? { ...one, lines: pages[page]?.get(one) ?? [] } : one));
  const [first, ...rest] = (card.footer ?? []).filter(isShown);
  const numbered = dotted([t('card.page', { page: page + 1, pages: pages.length }), first]);
  return { card: { ...card, sections, footer: [numbered, ...rest] }, position: { page, pageCount: pages.length } };
}
