const LINE = /[^\r\n]+/g;
/** No list has a longer line, but JSON may. */
const MAX_LINE_LENGTH = 6000;

const CUSTOM_EMOJI = /<a?:(\w{1,40}):\d{1,25}>|(?<!\S):(\w{2,40}):(?!\S)/g;
/** A member's mention, as Discord sends it and as it is copied. */
const MENTION = /<@!?(\d{1,25})>|(?<!\S)@[\w.]{2,32}/g;
/** Roles, channels, timestamps and links. */
const REFERENCE = /<(?:@&|#|t:)\d{1,25}(?::\w)?>|<?https?:\/\/[^\s,;|)]{1,500}/g;
/** Discord colours the text of an `ansi` code block with these. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;
const MASKED_LINK = /\[([^[\]]{1,200})\]\(<?https?:\/\/[^\s)]{1,500}\)/g;
/** A keycap numbers its row, so its digit goes with it. */
const EMOJI =
  /[\d#*]\ufe0f?\u20e3|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}☐□▰▱✓✗➤→]\ufe0f?/gu;
const PAIRS = /(?<![\p{L}\d*_])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,200}?)(?<=[^\s*_])\1(?![\p{L}\d*_])/gu;
/** A line that is all bold or underlined, and has no number, is a heading. */
const HEADING = /^(?:\*\*|__){1,2}([\p{L} ]{1,40}):?(?:\*\*|__){1,2}:?$/u;
const LINE_START = /^ {0,8}(?:(?:>{1,3}|-#|[-*+•]? ?\[[ xX]\]) )+/;

function plainLine(line: string): string {
  if (line.length > MAX_LINE_LENGTH) return line;
  // In a table, two bars are an empty cell.
  const unspoilt = line.replaceAll('||', '').includes('|') ? line : line.replaceAll('||', '');
  const marked = unspoilt
    .replace(COLOUR_CODE, '')
    .replace(MASKED_LINK, '$1')
    .replace(REFERENCE, ' ')
    .replace(MENTION, ' ')
    .replace(/✖\ufe0f?/g, '×');
  // An item's own emoji may be all that names it.
  const hasWords = /\p{L}{2}/u.test(marked.replace(CUSTOM_EMOJI, ''));
  const bare = marked
    .replace(CUSTOM_EMOJI, (_, name, shortcode) => (hasWords ? ' ' : ` ${name ?? shortcode} `))
    .replace(EMOJI, ' ')
    .replace(/\\(?=[-*_~.|#>])|`/g, '');
  if (bare === line && !/[*_>#[]/.test(line)) return line;
  return bare
    .replace(LINE_START, '')
    .replace(/^ +|(?<! ) +$/g, '')
    .replace(HEADING, '$1:')
    .replace(PAIRS, '$2')
    .replace(PAIRS, '$2')
    .replaceAll('**', '');
}

/** A chat message without its emphasis, spoilers, emoji, mentions and links. Text that is struck out keeps its marks. */
export const withoutMarkup = (text: string): string => text.replace(LINE, plainLine);

export const mentionsAnother = (text: string, userId: string): boolean =>
  [...text.matchAll(MENTION)].some(([, id]) => id !== userId);
