import { inGroups } from '../../lib/collections.js';
import type { Translator } from '../../text/translator.js';
import type { Question } from '../../xterium/question.js';
import { type Button, button, type Card } from '../card.js';
import { limits } from '../limits.js';
import { sayQuoted } from '../notice.js';

/** `ids` has a button's id for each choice, or none if the input could not be stored. */
export function questionView(
  t: Translator,
  { reason, choices }: Question,
  ids: readonly (string | undefined)[],
  other?: Button,
): Card {
  const buttons = choices.map(({ label }, at) => (ids[at] ? button(ids[at], sayQuoted(t, label)) : undefined));
  return {
    colour: 'neutral',
    sections: [{ lines: [sayQuoted(t, reason)] }],
    controls: [...inGroups(buttons, limits.buttonsInRow), [other]],
  };
}
