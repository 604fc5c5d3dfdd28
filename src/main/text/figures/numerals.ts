import numbers from '@resources/text/numbers.json';
import { anyOf } from '../word-lists';

const ranked = (list: string, valueAt: (rank: number) => number) =>
  list.split(' ').map((word, rank) => [word, valueAt(rank)] as const);

const english = new Map([
  ...ranked(numbers.english, (rank) => rank),
  ...ranked(numbers.englishTens, (rank) => 20 + 10 * rank),
]);
export const ordinals = new Map(ranked(numbers.englishOrdinals, (rank) => rank + 1));
const chinese = new Map(numbers.chinese.flatMap((forms, digit) => [...forms].map((form) => [form, digit] as const)));
const scales = new Map(Object.entries({ ...numbers.englishScales, ...numbers.shortScales, ...numbers.chineseScales }));

const TENS = anyOf(numbers.englishTens.split(' '));
const ONES = anyOf(numbers.english.split(' ').slice(1, 10));
const UNDER_HUNDRED = `(?:${TENS}(?:[- ]${ONES})?|${anyOf(numbers.english.split(' '))})\\b`;
const SCALE = `${anyOf(Object.keys(numbers.englishScales))}\\b`;
const HAN_DIGIT = `[${[...chinese.keys()].join('')}]`;
const HAN_SCALE = `(?:(?!千[米克分]|百分)[${Object.keys(numbers.chineseScales).join('')}])`;
const DIGITS =
  '(?:\\d{1,3}(?:,\\d{3}){1,6}(?!\\d)|\\d{1,3}(?:，\\d{3}){1,3}(?= ?(?:[澳美加港欧]?[元币]))|\\d+)(?:\\.\\d+)?';

export const HAN_NUMERAL = `(?:${HAN_DIGIT}|${HAN_SCALE}){1,20}`;

/** The source of a pattern for a number in digits, in English words or in Chinese. */
export const NUMERAL = [
  `(?:${DIGITS} ?[多余]?${HAN_SCALE}{1,2}){1,3}(?:\\d{1,4}(?![\\d.,]))?`,
  `${DIGITS}(?:[ -]${SCALE}|(?:k|mn|bn)\\b|(?<=[$£€¥] ?[\\d.,]{1,12})[mb]\\b|½)?`,
  `\\b(?:${UNDER_HUNDRED} and a half|half a) ${SCALE}`,
  `\\b(?:${UNDER_HUNDRED}|a(?= ${SCALE}))(?:[ -]${SCALE}(?:(?: and)?[ -]${UNDER_HUNDRED})?){0,6}(?: point ${ONES}\\b)?`,
  `${HAN_NUMERAL}(?:点${HAN_DIGIT}{1,3}${HAN_SCALE}{0,2})?`,
].join('|');

const PIECE = new RegExp(`${DIGITS}|[a-z]+|[^\\s-]`, 'g');

/** Removes the dust that binary fractions leave: 7.13 × 10,000 is 71,300. */
export const tidy = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(14)));

function sumOf(pieces: string[]): number {
  const groups: number[] = [];
  let current: number | undefined;
  let lastScale = 1;
  for (const piece of pieces) {
    const scale = scales.get(piece);
    if (scale) {
      let lower = current ?? 0;
      while ((groups.at(-1) ?? Infinity) < scale) lower += groups.pop() ?? 0;
      groups.push((lower || 1) * scale);
      [current, lastScale] = [undefined, /[a-z]/.test(piece) ? 1 : scale];
    } else if (chinese.get(piece) === 0) lastScale = 1;
    else {
      const value =
        piece === '½' || piece === 'half'
          ? 0.5
          : (english.get(piece) ?? chinese.get(piece) ?? Number(piece.replace(/[,，]/g, '')));
      if (!Number.isNaN(value)) current = (current ?? 0) + value;
    }
  }
  // 两千五 is 2,500: a last lone digit takes the next scale down.
  const rest = current !== undefined && current < 10 && lastScale > 10 ? (current * lastScale) / 10 : (current ?? 0);
  return groups.reduce((sum, group) => sum + group, rest);
}

const DIGIT_BY_DIGIT = new RegExp(`^${HAN_DIGIT}{2,}$`);
const HAN_DECIMAL = new RegExp(`^(.+)点(${HAN_DIGIT}+)(.*)$`);
const spelt = (digits: string) => [...digits].map((digit) => chinese.get(digit)).join('');

/** The value of what `NUMERAL` matched. */
export function valueOfNumeral(numeral: string): number {
  if (/^\d+$/.test(numeral)) return Number(numeral);
  if (DIGIT_BY_DIGIT.test(numeral)) return Number(spelt(numeral));
  const [, whole, fraction = '', scale] = numeral.match(HAN_DECIMAL) ?? [];
  if (whole) return valueOfNumeral(`${valueOfNumeral(whole)}.${spelt(fraction)}${scale}`);
  const [integer = '', tenths = ''] = numeral.split(' point ');
  return tidy(sumOf(integer.match(PIECE) ?? []) + (english.get(tenths) ?? 0) / 10);
}

const LAST_SCALE = new RegExp(`(?:${SCALE}|(?<=\\d)(?:k|mn?|bn?)|[万亿])$`);

/** The scale that a numeral ends on, which the start of its range shares: 3到5万. */
export function scaleOf(numeral: string): number {
  return scales.get(numeral.match(LAST_SCALE)?.[0] ?? '') ?? 1;
}
