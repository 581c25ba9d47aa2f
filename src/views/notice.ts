import type { Message } from '../text/message.js';
import type { Translator } from '../text/translator.js';
import type { Card } from './card.js';
import { quote } from './text.js';

/** Translates a message whose string values may be a user's own text. */
export function sayQuoted(t: Translator, { key, values = {}, option, row }: Message): string {
  const quoted = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? quote(value) : value,
  ]);
  const text = t.say({ key, values: Object.fromEntries(quoted) });
  if (row) return t('enchant.inRow', { row: quote(row), why: text });
  return option ? `\`${option}\`: ${text}` : text;
}

export const noticeView = (text: string): Card => ({ colour: 'neutral', sections: [{ lines: [text] }] });

/** One line for each thing that is wrong. */
export const refusalView = (t: Translator, ...reasons: readonly Message[]): Card => ({
  colour: 'refusal',
  sections: [{ lines: [...new Set(reasons.map((reason) => sayQuoted(t, reason)))] }],
});
