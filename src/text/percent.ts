import Fraction from 'fraction.js';
import { percentWords } from '../../data/words/numbers.js';
import { MAX_NUMBER_LENGTH, NUMBER_PATTERN, readNumber, refuseIfAmbiguous } from './numbers.js';
import { plainText } from './plain-text.js';
import { refusal } from './user-error.js';

export const PERCENT_SIGN = ` ?(?:%|${percentWords.join('|')})`;
const TERM = new RegExp(`^(?:([+-]) ?)?(${NUMBER_PATTERN})(?:${PERCENT_SIGN}| )?$`, 'iu');
/** A minus starts a new term only after a space or a percent sign: "10-20" is a range, not -10. */
const BETWEEN_TERMS = /(?=\+)|(?<=[ %])(?<!\+ )(?=-)/;
const THREE_AFTER_MARK = /^\d{1,3}[.,](?!000)\d{3}$/;

/** A percentage, in percent: 30, 30%, +12,5, -10, or a sum such as "10 + 5". A share is never over 100. */
export function readPercent(text: string, { isShare = false } = {}): Fraction {
  const plain = plainText(text);
  if (plain.length > MAX_NUMBER_LENGTH) throw refusal('number.tooLong', { text });
  return plain.split(BETWEEN_TERMS).reduce((sum, term) => {
    const [, sign, digits] = TERM.exec(term.trim().replace(/^\+ ?-/, '-')) ?? [];
    if (!digits) throw refusal('number.notPercent', { text });
    // 33.333 is plain as a share, but bonuses do run into the thousands. A round thousand is always one.
    const unclear = THREE_AFTER_MARK.test(digits);
    if (unclear && !isShare) refuseIfAmbiguous(text, digits, '%');
    const size = readNumber(unclear ? `${digits}0` : digits);
    return sign === '-' ? sum.sub(size) : sum.add(size);
  }, new Fraction(0));
}
