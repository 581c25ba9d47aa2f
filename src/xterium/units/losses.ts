import { debrisRules } from '../../../data/xterium/rules.js';
import type { Price, Unit } from '../../../data/xterium/units.js';
import { refusal } from '../../text/user-error.js';
import { readAmount } from '../amounts.js';
import { addUp, shareOf } from '../resources.js';
import { wordPattern } from '../typed-words.js';
import { priceOf, ruleOf, type Universe } from '../universe.js';
import { type Entry, readEntries } from './lists.js';
import { isSingular, lossNames } from './names.js';

export interface Loss {
  readonly unit: Unit;
  readonly count: bigint;
}

export interface Losses {
  /** One line for each kind of unit, whichever side lost it. */
  readonly lost: readonly Loss[];
  readonly hasDeuterium: boolean;
}

const [SIDE, LOST] = [wordPattern('side'), wordPattern('lost')];
const HEADING = new RegExp(String.raw`(?<!\S)(?:${SIDE} ?:|(?:${SIDE} )?${LOST}(?: ?:|(?= \d)))`, 'giu');

/** "Attacker: 3 lf" and "we lost 3 lf" are lists like any other, since both sides' losses count. */
export const withoutHeadings = (list: string): string => list.replace(HEADING, ';');

/** A name alone is one unit, but "cruisers" and "cruiser ?" lack their number. */
export function readLoss({ thing: unit, number, text }: Entry<Unit>): Loss {
  if (number !== undefined) return { unit, count: readAmount(number) };
  if (text.includes('?') || !isSingular(text, unit)) throw refusal('moon.error.noNumber', { text });
  return { unit, count: 1n };
}

export function readLosses(list: string): Losses {
  const counts = new Map<Unit, bigint>();
  let hasDeuterium = false;
  readEntries(withoutHeadings(list), lossNames, ({ thing, number, text }) => {
    const count = typeof thing === 'object' ? readLoss({ thing, number, text }).count : readAmount(number ?? '1');
    if (typeof thing === 'object') counts.set(thing, (counts.get(thing) ?? 0n) + count);
    else if (thing === 'deuterium') hasDeuterium = true;
    // It could be the debris itself or the value lost, which is twice that.
    else throw refusal('moon.error.resourceInLosses', { text });
  });
  return { lost: [...counts].map(([unit, count]) => ({ unit, count })), hasDeuterium };
}

export const priceOfAll = (lost: readonly Loss[], universe: Universe): Price =>
  addUp(
    lost.map(({ unit, count }) => {
      const { metal = 0n, crystal = 0n } = priceOf(universe, unit) ?? {};
      return { metal: metal * count, crystal: crystal * count };
    }),
  );

/** The share is taken of the whole value lost, so that nothing is rounded away unit by unit. */
export const debrisOf = (lost: readonly Loss[], universe: Universe): Price =>
  addUp(
    Object.entries(debrisRules).map(([kind, rule]) => {
      const ofKind = lost.filter(({ unit }) => unit.kind === kind);
      return shareOf(priceOfAll(ofKind, universe), ruleOf(universe, rule));
    }),
  );
