import { unitAliases, wordsFor } from '../../../data/words/battles/index.js';
import { buildings, defences, ships, type Unit, units } from '../../../data/xterium/units.js';
import { once } from '../../lib/collections.js';
import { createNameIndex } from '../../text/name-index.js';
import { nameWords, russianStem } from '../../text/name-words.js';
import { refusal, type UserError } from '../../text/user-error.js';
import { type Resource, resources } from '../resources.js';

/** What a list may name. */
type Thing = Unit | Resource | 'starOre';

export interface Names<Named> {
  find(text: string): Named | undefined;
  /** What a misspelt name may mean, if every word of it is near. */
  nearest(text: string): Named | undefined;
  /** The refusal for a name that `find` does not know. */
  unknown(text: string): UserError;
}

const namesOf = (thing: Thing): string[] =>
  typeof thing === 'string' ? wordsFor(thing) : [thing.name, ...unitAliases(thing.id)];

/** Whether the text is one of a unit's names as it stands, and not in the plural. */
export const isSingular = (text: string, unit: Unit): boolean =>
  namesOf(unit).some((name) => nameWords(name).join('') === nameWords(text).join(''));

/** In Russian for someone who wrote Russian. */
function nameLike(text: string, thing: Thing): string {
  const russian = /[а-я]/i;
  return namesOf(thing).find((name) => russian.test(name) === russian.test(text)) ?? text;
}

function indexOf<Named extends Thing>(things: readonly Named[], kind: 'unit' | 'building' | 'resource'): Names<Named> {
  const index = once(() =>
    createNameIndex(things.flatMap((thing) => namesOf(thing).map((name) => [russianStem(name), thing] as const))),
  );
  // One or two letters are near too many names.
  const nearest = (text: string): Named | undefined =>
    text.length > 2 ? index().closeTo(russianStem(text), 1)[0] : undefined;
  return {
    find: (text) => index().find(russianStem(text)),
    nearest,
    unknown(text) {
      // Light Cargo in this game's relatives, but Large Cargo in OGame, at three times the price.
      if (kind === 'unit' && /^lcs?$/i.test(text)) return refusal('moon.error.whichCargo', { text });
      const near = nearest(text);
      if (near) return refusal('moon.error.nearName', { text, nearest: nameLike(text, near) });
      return refusal(`moon.error.unknown.${kind}`, { text });
    },
  };
}

export const lossNames = indexOf<Unit | Resource>([...ships, ...defences, ...resources], 'unit');
export const buildingNames = indexOf(buildings, 'building');
export const resourceNames = indexOf(resources, 'resource');
export const expansionNames = indexOf([...resources, 'starOre'], 'resource');
export const unitNames = indexOf(units, 'unit');
