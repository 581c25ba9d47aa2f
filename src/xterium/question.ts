import type { Message } from '../text/message.js';

/** About input that can be read in more ways than one. It is asked in private, with a button for each choice. */
export interface Question {
  /** Its answer is kept under this, with the rest of the input. */
  readonly key: string;
  readonly text: Message;
  readonly choices: readonly Choice[];
}

export interface Choice {
  readonly answer: string;
  readonly label: Message;
}

/** Four rows of buttons. */
export const MAX_CHOICES = 20;

export const choice = (answer: string, label: Message): Choice => ({ answer, label });
