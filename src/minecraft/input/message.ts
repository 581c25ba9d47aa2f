import { withoutMarkup } from '../../text/markup.js';
import { plainText } from '../../text/plain-text.js';
import { looksLikeAmount } from '../amount.js';
import { pattern, word } from '../words.js';

type Field = Readonly<Record<'name' | 'value', string>>;
type Embed = Readonly<{ title: string; description: string; fields: readonly Field[] }>;

const AMOUNT_LABEL = pattern`^${word('totalColumn', 'amountColumn')}:? `;

const isAmount = (text: string): boolean => looksLikeAmount(plainText(withoutMarkup(text)));

/** Bots lay out a table as fields side by side, one for each column. */
function asTable(fields: readonly Field[]): string | undefined {
  const columns = fields.map(({ name, value }) => [name, ...value.replaceAll('```', '').trim().split('\n')]);
  const [first = [], second] = columns;
  const isRegular = second && first.length > 2 && columns.every(({ length }) => length === first.length);
  if (!isRegular || !columns.some((cells) => cells.slice(1).every(isAmount))) return undefined;
  return first.map((_, row) => columns.map((cells) => cells[row]).join('\t')).join('\n');
}

/** A field is an item and its amount, or a heading and its rows: "Redstone" above a list asks for no redstone. */
function fieldText({ name, value }: Field): string {
  const amount = withoutMarkup(value).replace(AMOUNT_LABEL, '');
  if (isAmount(amount.replace(/ \([^()\n]*\)$/, ''))) return `${name}: ${amount}`;
  return /^\W*x?\d|x ?\d+\W*$/i.test(withoutMarkup(name)) ? `${name}\n${value}` : `${name}:\n${value}`;
}

/** The title names the build, unless it is all that there is. */
const embedText = ({ title, description, fields }: Embed): string =>
  [description, asTable(fields) ?? fields.map(fieldText).join('\n')].join('\n').trim() || title;

/** All of a chat message that may be a list, as if it had been typed. */
export const messageText = (content: string, embeds: readonly Embed[]): string =>
  [content, ...embeds.map(embedText)].join('\n').trim();
