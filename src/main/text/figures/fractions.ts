import { matchesOf } from '../span';
import type { Reading } from './figure';
import { HAN_NUMERAL, ordinals, tidy, valueOfNumeral } from './numerals';

const SMALL = '[一二两三四五六七八九]';
const forms: [RegExp, (parts: string[]) => number][] = [
  [
    new RegExp(`(?<![一二两三四五六七八九十百千万])(?![百千]分)(${HAN_NUMERAL})分之(${HAN_NUMERAL})`, 'g'),
    ([whole = '', part = '']) => valueOfNumeral(part) / valueOfNumeral(whole),
  ],
  [
    new RegExp(`(?<![统唯同这第\\d])(${SMALL}|\\d)成(${SMALL}|半)?(?![不员本绩为功立年人])`, 'g'),
    ([tenths = '', rest = '0']) => valueOfNumeral(tenths) / 10 + (rest === '半' ? 5 : valueOfNumeral(rest)) / 100,
  ],
  [
    /\b(one|two|three|four)[- ](third|quarter|fifth|tenth)s?(?= of\b|[.,])/g,
    ([part = '', whole = '']) => valueOfNumeral(part) / (ordinals.get(whole) ?? 4),
  ],
  // 八折 names what is left to pay, so it is 20% off.
  [
    new RegExp(`(?<![波\\d.])(${SMALL}|[1-9])\\.?(${SMALL}|\\d)?折(?![页叠])`, 'g'),
    ([tenths = '', rest = '0']) => (100 - 10 * valueOfNumeral(tenths) - valueOfNumeral(rest)) / 100,
  ],
  [/(?<!and[ -]a[ -])\bhalf\b(?![ -]an?\b)|一半/g, () => 0.5],
];

/** Reads shares that are written without a percent sign, as percentages: 三分之一, 八成, 八折, two thirds. */
export function readFractions(folded: string, claim: (start: number, end: number) => boolean): Reading[] {
  return forms.flatMap(([form, shareOf]) =>
    matchesOf(folded, form).flatMap((match): Reading[] => {
      const [start, end] = [match.index, match.index + match[0].length];
      if (!claim(start, end)) return [];
      const value = tidy(100 * shareOf(match.slice(1)));
      return [{ kind: 'percentage', unit: 'percent', start, end, value, written: value, loose: match.length === 1 }];
    }),
  );
}
