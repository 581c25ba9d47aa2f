import type { Unit } from '../../../data/xterium/units.js';
import { NUMBER_PATTERN } from '../../text/numbers.js';
import { ifGiven, readEach, readNamed, readOptions } from '../../text/read-all.js';
import { refusal } from '../../text/user-error.js';
import { readAmount } from '../amounts.js';
import { type Amounts, addUp, amountsOf, isAny, totalOf } from '../resources.js';
import { readRate, type TradeRate } from '../trade-rate.js';
import { wordPattern } from '../typed-words.js';
import { partsOf, readEntries } from '../units/lists.js';
import { priceOfAll, readLoss } from '../units/losses.js';
import { lossNames } from '../units/names.js';
import type { Universe } from '../universe.js';
import { assignRows, type HaulInput, type SharedList } from './players.js';
import { readRows } from './rows.js';

export interface Participant {
  readonly name: string;
  readonly lost: Amounts;
  /** Debris and loot. */
  readonly collected: Amounts;
}

export interface Haul {
  readonly participants: readonly Participant[];
  readonly rate: TradeRate | undefined;
  /** The units whose prices stand in for losses. */
  readonly priced: readonly Unit[];
  /** Whether a loss was given as metal and crystal together, so that its parts are estimated. */
  readonly isEstimated: boolean;
}

/** "16,000 units" is how a report gives losses. */
const VALUE = new RegExp(`^(${NUMBER_PATTERN}) ?${wordPattern('valueUnits')}$`, 'iu');
const SPENT = new RegExp(String.raw`\(?${wordPattern('spent')}\)?`, 'giu');
const FUEL = new RegExp(wordPattern('fuel'), 'giu');

interface Entry {
  readonly amounts: Partial<Amounts>;
  readonly unit?: Unit;
  /** Metal and crystal together. */
  readonly value?: bigint;
}

function entriesOf({ field, list }: SharedList, universe: Universe): Entry[] {
  return readEach(partsOf(list.replace(SPENT, '').replace(FUEL, 'deuterium')), (part): Entry[] => {
    const value = field === 'losses' && VALUE.exec(part)?.[1];
    if (value) return [{ amounts: {}, value: readAmount(value) }];
    return readEntries(part, lossNames, ({ thing, number, text }) => {
      if (typeof thing === 'string') {
        if (number === undefined) throw refusal('moon.error.noNumber', { text });
        return { amounts: { [thing]: readAmount(number) } };
      }
      if (field !== 'losses') throw refusal('split.unitCollected', { text });
      return { unit: thing, amounts: priceOfAll([readLoss({ thing, number, text })], universe) };
    });
  }).flat();
}

/** Debris is a share of what was lost, so it tells best how a value lost divides into metal and crystal. */
function divideLike(value: bigint, debris: Amounts): Amounts {
  const crystal = totalOf(debris) > 0n ? (value * debris.crystal) / totalOf(debris) : 0n;
  return { metal: value - crystal, crystal, deuterium: 0n };
}

/** Bad input is refused before anything is asked. A player who is named twice is added up. */
export function readHaul(input: HaulInput, universe: Universe): Haul {
  const { rate = universe.tradeRate, ...rows } = readOptions({
    losses: () => readRows(input.losses),
    collected: () => readRows(input.collected),
    loot: () => readRows(input.loot),
    rate: ifGiven(input.rate || undefined, readRate),
  });
  const { players, claims, question } = assignRows(rows, input);
  const entries = readEach(claims, (claim) =>
    readNamed(claim.field, () => entriesOf(claim, universe).map((entry) => ({ ...entry, ...claim }))),
  ).flat();
  const totalIn = (field: SharedList['field']): Amounts =>
    addUp(entries.flatMap((entry) => (entry.field === field ? entry.amounts : [])));
  const [debris, loot] = [totalIn('collected'), totalIn('loot')];
  if (!isAny(debris) && !isAny(loot)) throw refusal('split.noHaul');
  if (question) throw question;

  const totalFor = (name: string, isLost: boolean): Amounts =>
    addUp(
      entries.flatMap(({ field, players: owners, amounts, value }) => {
        const whole = value ? divideLike(value, totalOf(debris) > 0n ? debris : loot) : addUp([amounts]);
        // Each owner's place is added before dividing, so that the parts add up to the whole.
        const parts = owners.map((_, at) =>
          amountsOf((resource) => (whole[resource] + BigInt(at)) / BigInt(owners.length)),
        );
        return (field === 'losses') === isLost ? parts.filter((_, at) => owners[at] === name) : [];
      }),
    );
  return {
    participants: players.map((name) => ({ name, lost: totalFor(name, true), collected: totalFor(name, false) })),
    rate,
    priced: [...new Set(entries.flatMap(({ unit }) => unit ?? []))],
    isEstimated: entries.some(({ value }) => value),
  };
}
