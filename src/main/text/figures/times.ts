import { matchesOf } from '../span';
import type { Reading } from './figure';
import { valueOfNumeral } from './numerals';

const HOUR = '[012]?\\d|[一二两三四五六七八九十]{1,2}';
const forms = [
  /(?<![\w.:$])(?<hour>[01]?\d)(?:[:.](?<minute>[0-5]\d))? ?(?<half>[ap])(?:m\b|\.m\.)/g,
  new RegExp(`(?<half>[上中下]午|[早晚]上|凌晨) ?(?<hour>${HOUR}) ?[点时:](?:(?<minute>[0-5]?\\d|半)分?)?`, 'g'),
  /(?<![\w.:])(?<hour>[012]?\d):(?<minute>[0-5]\d)(?![\d:])/g,
];

/** Reads times of day, as minutes after midnight. */
export function readTimes(folded: string, claim: (start: number, end: number) => boolean): Reading[] {
  return forms.flatMap((form) =>
    matchesOf(folded, form).flatMap(({ 0: found, index: start, groups = {} }): Reading[] => {
      const { hour = '0', minute = '0', half } = groups;
      const end = start + found.length;
      if (!claim(start, end)) return [];
      const hours = half ? (valueOfNumeral(hour) % 12) + (/^[p下晚中]/.test(half) ? 12 : 0) : Number(hour);
      return [{ kind: 'time', start, end, value: hours * 60 + (minute === '半' ? 30 : Number(minute)) }];
    }),
  );
}
