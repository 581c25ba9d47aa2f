import { unitAliases } from '../../../data/words/battles/index.js';
import { MAX_ENTRY_LENGTH, splitList } from '../../text/lists.js';
import { type Message, message } from '../../text/message.js';
import { NUMBER_PATTERN, SUFFIX_PATTERN } from '../../text/numbers.js';
import { readEach } from '../../text/read-all.js';
import { refusal } from '../../text/user-error.js';
import { readAmount } from '../amounts.js';
import { Question } from '../question.js';
import { lesser } from '../resources.js';
import { means, wordPattern } from '../typed-words.js';
import { isSingular, lossNames } from '../units/names.js';

export interface Attacker {
  /** Empty when only a number was given. */
  readonly name: string;
  readonly deathStars: bigint;
}

const MAX_ATTACKERS = 20;

const SHIP_NAME = String.raw`(?<=\d[kк]?) ?(?:death ?star|${unitAliases('death-star').join('|')})s?(?![\p{L}\d])`;
const SHIP = new RegExp(SHIP_NAME, 'giu');
/** "40 rips 250 rips" are two fleets, and not one of 40,250. */
const SHIP_BEFORE_COUNT = new RegExp(String.raw`${SHIP_NAME} (?=\d)`, 'giu');
const COUNT = `(?<count>-?${NUMBER_PATTERN})`;
const NAME_FIRST = new RegExp(
  String.raw`^(?:(?<name>.+?)(?<gap> ?[:=] ?[x×]?| - | [x×] ?| ?\(| ))??${COUNT}\)?$`,
  'iu',
);
const COUNT_FIRST = new RegExp(String.raw`^${COUNT}(?: ?[x×:-])? (?<name>.*\D)$`, 'iu');
const JOINER = String.raw`(?: ${wordPattern('joiner')} | ?[/|\\·•] ?)`;
const COUNTED = String.raw`\d+[kкx×]? \p{L}+`;
/** "40 North and 25 South", "40 North 25 South" */
const BEFORE_COUNT = new RegExp(
  String.raw`${JOINER}(?=\d)|(?<=^(?:${COUNTED} ){0,20}${COUNTED}) (?=${COUNTED})`,
  'giu',
);
/** "North 40 / South 25", and a line break that a slash option has turned into a space. */
const AFTER_COUNT = new RegExp(
  String.raw`(?<=[ :=(x×]\d[\d.,]*(?:(?! )${SUFFIX_PATTERN})?\)?)(?:${JOINER}|(?:\.| -)? (?=[\p{L}<@[][^ ]*(?: \D+)?[ :=][x×(]?\d))`,
  'iu',
);
const BARE_NUMBERS = /^[1-9]\d*(?:[, ][1-9]\d*)+$/;
const ONE_GROUPED_NUMBER = /^\d{1,3}(?:[, ]\d{3})+$/;

/** A second number may be the fleet, unless it ends the name: "Team 7: 110", "North (2): 40". */
const OTHER_NUMBER = new RegExp(
  String.raw`(?:^|[ (:=])[xх×]?\d+(?:[kк]|(?=\p{L}{2})${SUFFIX_PATTERN})?[xх×]?(?![\p{L}\d_>])`,
  'iu',
);
const NUMBERED_NAME = /^(?:(?<word>[^:=]+) )?\(?[xх]?(?<number>\d+)\)?$/i;
const COORDINATES = /\d+:\d+:\d+/;
/** In "3 waves" and "40 each", the number is no whole fleet. */
const MULTIPLIES = new RegExp(`${wordPattern('waves')}|${wordPattern('each')}|^[xх]$`, 'iu');

/** These two are in lower case only, as Kali or Mio may be the next player. So may one letter: "a 40 b 25". */
const TIMES = new RegExp(String.raw`(?<=\d )${wordPattern('times')}(?= \d)`, 'gu');
const BEFORE_SUFFIX = new RegExp(String.raw`(?<=\d) (?=\p{L}{2})(?=${SUFFIX_PATTERN} )`, 'gu');

function entriesOf(list: string): string[] {
  if (BARE_NUMBERS.test(list)) return list.split(/[, ]/);
  const joined = list.replace(TIMES, 'x').replace(BEFORE_SUFFIX, '');
  const parted = joined.replace(SHIP_BEFORE_COUNT, ';').replace(SHIP, '').replace(BEFORE_COUNT, ';');
  return splitList(parted).flatMap((entry) => entry.split(AFTER_COUNT));
}

function partsOf(text: string): { name: string; gap: string; count: string } {
  const isShort = text.length <= MAX_ENTRY_LENGTH;
  const {
    name = '',
    gap = '',
    count = '',
  } = (isShort && (NAME_FIRST.exec(text) ?? COUNT_FIRST.exec(text))?.groups) || {};
  return { name, gap, count };
}

/** What an entry may mean, unless a colon ends its name: "North 40 (2)" has a fleet of 40, and "cruisers 200" are an escort. */
function doubtAbout(text: string): { question: Message; readings: string[] } | undefined {
  const { name, gap, count } = partsOf(text);
  if (/[:=]/.test(gap)) return undefined;
  const asTyped = `${name}: ${count}`;
  const { word, number } = NUMBERED_NAME.exec(name)?.groups ?? {};
  if (number) {
    return {
      question: message('split.ask.several', { text }),
      readings: [asTyped, word ? `${word}: ${number}` : number],
    };
  }
  const named = lossNames.find(name);
  const isUnit = typeof named === 'object';
  // A player may well be called Avatar or Crystal, but hardly "Light Fighter", "cruisers" or "lf".
  const isPlayer = gap && (!isUnit || (/^\p{L}{4,}$/u.test(name) && isSingular(name, named) && !/[x×]/i.test(gap)));
  if (!named || isPlayer || (isUnit && named.id === 'death-star')) return undefined;
  return { question: message('moon.error.escort', { text, name, count }), readings: ['', asTyped] };
}

/** "100,200,300" is three attackers, or one with a hundred million. */
export function askAboutAttackers(list = ''): void {
  if (BARE_NUMBERS.test(list) && ONE_GROUPED_NUMBER.test(list)) {
    const counts = entriesOf(list);
    const [several, one] = [counts.join('; '), counts.join('')];
    throw new Question(message('split.ask.several', { text: list }), [
      { label: message('moon.choice.attackers', { count: counts.length }), changes: { attackers: several } },
      { label: message('moon.choice.oneAttacker', { count: BigInt(one) }), changes: { attackers: one } },
    ]);
  }
  const entries = entriesOf(list);
  for (const [at, text] of entries.entries()) {
    const doubt = doubtAbout(text);
    if (!doubt) continue;
    const choices = doubt.readings.flatMap((meant) => {
      const attackers = entries.with(at, meant).filter(Boolean).join('; ');
      return attackers
        ? { label: message('moon.choice.text', { text: meant || attackers }), changes: { attackers } }
        : [];
    });
    throw new Question(doubt.question, choices);
  }
}

function readAttacker(text: string): Attacker {
  const { name, gap, count } = partsOf(text);
  const hasTwoNumbers =
    OTHER_NUMBER.test(name.replace(COORDINATES, '').replace(NUMBERED_NAME, '$<word>')) ||
    (gap === ' ' && /\d \d/.test(count));
  const isTimes = NUMBERED_NAME.test(name) && /^ [x×]/i.test(gap);
  if (!count || hasTwoNumbers || isTimes || MULTIPLIES.test(name)) throw refusal('moon.error.attacker', { text });
  if (means(name, 'total')) throw refusal('split.total', { text });
  return { name, deathStars: readAmount(count, 1n) };
}

/** Who sends how many Death Stars in all: "North 40, South 25". */
export function readAttackers(list: string): Attacker[] {
  const entries = entriesOf(list);
  if (entries.length === 0) throw refusal('moon.error.emptyList', { text: list });
  if (entries.length > MAX_ATTACKERS) throw refusal('moon.error.longList', { most: MAX_ATTACKERS });
  const seen = new Set<string>();
  return readEach(entries, (text) => {
    const attacker = readAttacker(text);
    if (attacker.name && seen.has(attacker.name.toLowerCase())) throw refusal('moon.error.twice', { text });
    seen.add(attacker.name.toLowerCase());
    return attacker;
  });
}

/** Into so many waves, or single ships. Their sizes differ by one at most. */
export function divideEvenly(fleet: bigint, waves: number): { deathStars: bigint; count: number }[] {
  const parts = lesser(fleet, BigInt(waves));
  const [size, larger] = [fleet / parts, fleet % parts];
  return [
    { deathStars: size, count: Number(parts - larger) },
    { deathStars: size + 1n, count: Number(larger) },
  ].filter(({ count }) => count > 0);
}

/** Each size that the waves have when every fleet is divided, with the name of its attacker if it has only one. */
export function waveSizes(attackers: readonly Attacker[], waves: number): Map<bigint, string> {
  const sizes = new Map<bigint, string>();
  for (const { name, deathStars: fleet } of attackers) {
    for (const { deathStars } of divideEvenly(fleet, waves)) sizes.set(deathStars, sizes.has(deathStars) ? '' : name);
  }
  return sizes;
}
