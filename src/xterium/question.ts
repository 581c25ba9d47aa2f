import { type Message, type MessageKey, message } from '../text/message.js';
import { UserError } from '../text/user-error.js';

export interface Choice {
  readonly label: Message;
  /** What it sets in the input, which is then read again. */
  readonly changes: object;
}

/** Four rows of buttons. */
export const MAX_CHOICES = 20;

/** Thrown for input that can be read in more ways than one. It is asked in private, with a button for each choice. */
export class Question extends UserError {
  constructor(
    text: Message,
    readonly choices: readonly Choice[],
  ) {
    super([text]);
  }
}

/** These refusals quote a number as `text`. Their other values are the ways to write what may be meant. */
const WITH_READINGS: readonly MessageKey[] = ['number.ambiguous', 'moon.error.likely'];

/** An option that is refused only for a number such as 1,500k is asked about too. Any other error is thrown again. */
export function questionIn(error: unknown, input: Readonly<Record<string, unknown>>): Question {
  if (error instanceof Question) return error;
  if (!(error instanceof UserError) || !error.reasons.every(({ key }) => WITH_READINGS.includes(key))) throw error;
  const { option = '', values: { text, ...readings } = {} } = error.reason;
  const typed = String(input[option]);
  const number = [...typed.matchAll(/\d[\d.,]* ?[\p{L}%]*/gu)].find((match) => match[0] === text);
  if (!number) throw error;
  const choices = Object.values(readings)
    .map(String)
    .map((meant) => ({
      label: message('moon.choice.text', { text: meant }),
      changes: { [option]: typed.slice(0, number.index) + meant + typed.slice(number.index + number[0].length) },
    }));
  return new Question(error.reason, choices);
}
