import type { Game } from '../../minecraft/game.js';
import type { Item } from '../../minecraft/recipe.js';
import { message } from '../../text/message.js';
import type { Translator } from '../../text/translator.js';
import { type Card, menu } from '../card.js';
import { limits } from '../limits.js';
import { refusalView } from '../notice.js';

/** Asks which item was meant, since a typo is never corrected silently. With no menu, it only names the best match. */
export function nearMatchesView(
  t: Translator,
  { names }: Game,
  typed: string,
  matches: readonly Item[],
  menuId: string | undefined,
): Card {
  const options = matches
    .filter(({ id }) => id.length <= limits.optionText)
    .map(({ id }) => ({ value: id, label: names.nameOf(id), icon: id }));
  return {
    ...refusalView(t, message('craft.error.near', { text: typed, near: names.nameOf(matches[0]?.id ?? '') })),
    controls: menuId ? [menu(menuId, t('craft.nearPlaceholder'), options)] : [],
  };
}
