import { embedTexts } from '../../src/playground/discord/limits/message.js';
import { translators } from '../../src/text/translator.js';
import type { Card } from '../../src/views/card.js';
import { render } from '../../src/views/render/index.js';
import { messageProblems } from './limits.js';

/** The card as Discord receives it. */
export const sent = (card: Card, t = translators.en) =>
  JSON.parse(JSON.stringify({ ...render(t, card), files: undefined }));

/** All the text of its embed, one part to a line. */
export const textOf = (card: Card, t = translators.en): string => sent(card, t).embeds.flatMap(embedTexts).join('\n');

/** Why Discord would refuse it. */
export const problemsOf = (card: Card, t = translators.en): string[] => messageProblems(sent(card, t));
