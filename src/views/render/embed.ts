import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import type { Translator } from '../../text/translator.js';
import { type Card, colours, type Icons, isShown } from '../card.js';
import { limits } from '../limits.js';
import { asMarkdown, asPlainText, clip } from '../text.js';

/** A field must have a name, so one that continues another gets an invisible one. */
const CONTINUED = '\u200b';

/** A section in markdown. `cut` counts the lines that had to go. */
interface Block {
  readonly heading: string | undefined;
  readonly lines: string[];
  cut: number;
}

type Body = Pick<APIEmbed, 'description'> & { readonly fields: APIEmbedField[] };

function blocksOf({ sections }: Card, icons?: Icons): Block[] {
  return sections
    .map(({ heading, lines }) => ({
      heading: heading && clip(asMarkdown(heading), limits.title),
      lines: lines.filter(isShown).map((line) => asMarkdown(line, icons)),
      cut: 0,
    }))
    .filter(({ lines }) => lines.length > 0);
}

/** A section that is too long for one field goes on in the next. */
function fieldsOf(heading: string, lines: readonly string[]): APIEmbedField[] {
  const fields: APIEmbedField[] = [];
  for (const line of lines) {
    const last = fields.at(-1);
    if (last && last.value.length + line.length < limits.fieldValue) last.value += `\n${line}`;
    else fields.push({ name: last ? CONTINUED : heading, value: clip(line, limits.fieldValue) });
  }
  return fields;
}

function bodyOf(t: Translator, blocks: readonly Block[]): Body {
  const paragraphs: string[] = [];
  const fields: APIEmbedField[] = [];
  for (const { heading, lines, cut } of blocks) {
    const shown = cut > 0 ? [...lines, t('card.more', { count: cut })] : lines;
    if (heading) fields.push(...fieldsOf(heading, shown));
    else paragraphs.push(shown.join('\n').replace(/^\n/, ''));
  }
  return { description: paragraphs.join('\n\n') || undefined, fields };
}

const descriptionFits = ({ description = '' }: Body): boolean => description.length <= limits.description;

function fits(body: Body, room: number): boolean {
  const { description = '', fields } = body;
  const length = fields.reduce((sum, { name, value }) => sum + name.length + value.length, description.length);
  return length <= room && descriptionFits(body) && fields.length <= limits.fields;
}

const lengthOf = ({ lines }: Block): number => lines.reduce((sum, { length }) => sum + length, 0);

/** Icons give way first. Then the longest section loses lines from its end, and says how many. */
function fittingBody(t: Translator, card: Card, room: number, icons: Icons | undefined): Body {
  const withIcons = icons && bodyOf(t, blocksOf(card, icons));
  if (withIcons && fits(withIcons, room)) return withIcons;

  const blocks = blocksOf(card);
  for (;;) {
    const body = bodyOf(t, blocks);
    if (fits(body, room)) return body;
    const atFault = descriptionFits(body) ? blocks : blocks.filter(({ heading }) => !heading);
    const longest = atFault.reduce((most, block) => (lengthOf(block) > lengthOf(most) ? block : most));
    if (longest.lines.length === 0) throw new RangeError('A card has more sections than an embed can hold');
    // A tenth at a time, so that thousands of lines take dozens of rounds.
    longest.cut += longest.lines.splice(-Math.ceil(longest.lines.length / 10)).length;
  }
}

export function renderEmbed(t: Translator, card: Card, icons: Icons | undefined): APIEmbed {
  const title = clip(asMarkdown(card.title ?? ''), limits.title);
  const footer = clip(asPlainText((card.footer ?? []).filter(isShown).join('\n')), limits.footer);
  return {
    color: colours[card.colour],
    title: title || undefined,
    ...fittingBody(t, card, limits.embedText - title.length - footer.length, icons),
    footer: footer ? { text: footer } : undefined,
  };
}
