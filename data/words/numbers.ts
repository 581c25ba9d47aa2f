/**
 * What may follow a number, by the zeros that it adds. Every language's are here, since a number does not say which it is
 * in. M is always a million, although Indonesian also shortens "miliar" to it. "mil" is left out: it means both.
 */
export const numberSuffixes: readonly (readonly [zeros: bigint, words: string])[] = [
  [3n, 'k к rb ribu тыс тысяча тысячи тысяч тыщ тыщи thousand tsd tausend'],
  [6n, 'm м kk кк mn mio mln млн миллион миллиона миллионов jt juta million millions millionen'],
  [
    9n,
    'b kkk ккк bn mrd млрд миллиард миллиарда миллиардов miliar milyar bilion billion billions milliarde milliarden',
  ],
  [12n, 't kkkk кккк трлн triliun trilion trillion trillions'],
];

export const percentWords = ['percent', 'persen', 'peratus', 'процентов', 'процента', 'процент'];
