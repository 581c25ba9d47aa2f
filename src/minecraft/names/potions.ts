import { bottleShares, potionSeconds, usualPotionSeconds } from '../../../data/minecraft/input/potion-durations.js';
import { tableOf } from '../../../data/words/lists/index.js';
import type { Item } from '../recipe.js';
import { everywhere, pattern, word } from '../words.js';

/** The source of a pattern for how long an effect lasts: 8:00, 8 min, 1 min 30 s, 45 seconds. */
export const DURATION = String.raw`(?<![\d:.,])(?:\d:[0-5]\d(?!\d)(?: ?${word('minutes')})?|\d(?:[.,]\d)?[ -]?${word('minutes')}(?: ?\d\d ?${word('seconds')})?|\d{1,3}[ -]?${word('seconds')})`;

/** A number that stands first, or after a mark such as ":" or "(", is an amount and not a level. */
const LEVEL = pattern`(?:${word('level')} )?(?<!^|[^ ]|[:=-] )(?:[1-4]|ii?|iv)(?![^ ])(?: ${word('level')})?|^(?:${word('level')} [1-4])`;
const WORDS = {
  duration: pattern`(?:- |${word('lasting')} )?[([]?${DURATION}[)\]]?`,
  long: pattern`\(?(?:${word('long')}|\+)\)?`,
  strong: pattern`${word('strong')}`,
  level: LEVEL,
};
const [POTION, ARROW] = [pattern`${word('potion')}`, pattern`${word('arrow')}`];
const ROCKET = pattern`^(?:${word('rocket', 'level')} ?)+$`;
const BOTTLE = pattern`(${word('splash')})|${word('lingering')}`;
const NOT_EFFECT = everywhere`${word('potion', 'arrow', 'splash', 'lingering', 'potionFiller')}`;
const EFFECTS = new Map(tableOf('effects'));
const ID = /^(long_|strong_)?(\w+?)_((?:splash_|lingering_)?potion|tipped_arrow)$/;
const FORMS = ['', 'long_', 'strong_'];
const LEVELS: Readonly<Record<string, string>> = { 1: '', i: '', 2: 'II', ii: 'II', 4: 'IV', iv: 'IV' };
const MINUTES = pattern`:|${word('minutes')}`;

/** Whether an item comes in several lengths or strengths. */
export const hasForms = (id = ''): boolean => /potion$|tipped_arrow$|^firework_rocket/.test(id);

function secondsIn(duration: string): number {
  const [first = 0, rest = 0] = (duration.replace(',', '.').match(/\d[\d.]*/g) ?? []).map(Number);
  return MINUTES.test(duration) ? first * 60 + rest : first;
}

/** The game's English name for a potion or tipped arrow as players say it: "splash speed pots". */
function fullName(text: string): string {
  const effect = text.replace(NOT_EFFECT, '').replace(/ +/g, ' ').trim();
  const [bottle, splash] = BOTTLE.exec(text) ?? [];
  const kind = ARROW.test(text) ? `${POTION.test(text) ? 'potion ' : ''}arrow` : 'potion';
  return `${bottle ? (splash ? 'splash' : 'lingering') : ''} ${kind} of ${EFFECTS.get(effect) ?? effect}`;
}

/**
 * The potion, tipped arrow or rocket that text names with its level or duration: "speed 2 potion", "rocket 3",
 * "fire resistance 8:00". Nothing if the game has no such form of it. `byName` looks up a plain name.
 */
export function findPotion(
  text: string,
  items: ReadonlyMap<string, Item>,
  byName: (name: string) => readonly Item[],
): Item[] {
  let rest = text.toLowerCase().replace(/ ?[:=-]$/, '');
  const [duration, long, strong, level] = Object.values(WORDS).map((words) => {
    const [said] = words.exec(rest) ?? [];
    rest = rest.replace(words, '').trim();
    return said;
  });
  const rank = /\d|\b(?:ii?|iv)\b/.exec(level ?? '')?.[0];
  if (ROCKET.test(rest)) {
    const rocket = rank && !duration && !long && items.get(`firework_rocket${rank === '1' ? '' : `_flight_${rank}`}`);
    return rocket ? [rocket] : [];
  }
  const isSaid = duration || POTION.test(rest) || ARROW.test(rest);
  if ((!isSaid && !long && !strong && !level) || /\d/.test(rest)) return [];
  const [named] = [...byName(rest), ...(isSaid ? byName(fullName(rest)) : [])];
  const [, namedForm, effect = '', bottle = ''] = ID.exec(named?.id ?? '') ?? [];
  const lasts = (form: number): boolean =>
    ((potionSeconds[effect] ?? usualPotionSeconds)[form] ?? []).some((seconds) =>
      bottleShares[bottle]?.some((share) => Math.abs(seconds * share - secondsIn(duration ?? '')) <= 1),
    );
  const fits = ({ name }: Item, form: number): boolean =>
    (!namedForm || FORMS[form] === namedForm) &&
    (!long || FORMS[form] === 'long_') &&
    (!strong || FORMS[form] === 'strong_') &&
    (!rank || LEVELS[rank] === (/ (II|IV)$/.exec(name)?.[1] ?? '')) &&
    (!duration || lasts(form));
  const forms = FORMS.map((form) => items.get(`${form}${effect}_${bottle}`));
  return forms.flatMap((item, form) => (item && fits(item, form) ? item : [])).slice(0, 1);
}
