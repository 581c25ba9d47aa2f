import { type Message, message } from '../text/message.js';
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

/** An option that is refused only for a number such as 1,500k is asked about too. Any other error is thrown again. */
export function questionIn(error: unknown, input: Readonly<Record<string, unknown>>): Question {
  if (error instanceof Question) return error;
  if (!(error instanceof UserError) || error.reasons.some(({ key }) => key !== 'number.ambiguous')) throw error;
  const { option = '', values: { text, small, large } = {} } = error.reason;
  const typed = String(input[option]);
  const number = [...typed.matchAll(/\d[\d.,]* ?[\p{L}%]*/gu)].find((match) => match[0] === text);
  if (!number) throw error;
  const choices = [String(small), String(large)].map((meant) => ({
    label: message('moon.choice.text', { text: meant }),
    changes: { [option]: typed.slice(0, number.index) + meant + typed.slice(number.index + number[0].length) },
  }));
  return new Question(error.reason, choices);
}
