import type { Game } from '../../minecraft/game.js';
import type { Preferences } from '../../minecraft/plan/input.js';
import type { Translator } from '../../text/translator.js';
import type { Card } from '../card.js';
import { quote } from '../text.js';

export function defaultsView(
  t: Translator,
  { book, names }: Game,
  { usualWood, fuel, stonecutter, reuse }: Preferences,
  packs: readonly string[],
  isChange: boolean,
): Card {
  const yesOrNo = (value: boolean): string => t(value ? 'defaults.yes' : 'defaults.no');
  const values = t('defaults.lines', {
    version: quote(book.version),
    wood: quote(names.nameOf(`${usualWood}_planks`)),
    fuel: quote(names.nameOf(fuel)),
    stonecutter: yesOrNo(stonecutter),
    reuse: yesOrNo(reuse),
  });
  const packLines = [
    t(packs.length > 0 ? 'defaults.packs' : 'defaults.noPacks'),
    ...packs.map((name, at) => `${at + 1}. ${quote(name)}`),
  ];
  const title = t(isChange ? 'defaults.saved' : 'defaults.title');
  return { colour: 'minecraft', title, sections: [{ lines: [values] }, { lines: packLines }] };
}
