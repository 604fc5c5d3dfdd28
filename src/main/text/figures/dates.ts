import numbers from '@resources/text/numbers.json';
import { matchesOf } from '../span';
import { anyOf } from '../word-lists';
import type { DateParts, Reading } from './figure';
import { ordinals, valueOfNumeral } from './numerals';

const monthNames = numbers.months.split(' ');
const NAME = `${anyOf([...monthNames, ...monthNames.map((name) => name.slice(0, 3)), 'sept'])}\\b`;
const MONTH = `\\b(?<month>${NAME})`;
const SPELT_DAY = `(?:(?:twenty|thirty)[- ])?${anyOf(ordinals.keys())}|thirtieth`;
const DAY = `(?<![\\w.,$£])(?<day>[0-3]?\\d(?:st|nd|rd|th)?|${SPELT_DAY})(?!\\w|[.,:]\\d{1,3}\\b| ?%)`;
const YEAR = '(?<year>[12]\\d{3})(?!\\d)';
const HAN = '[一二三四五六七八九十]{1,3}';
const HAN_YEAR = '(?<![\\d.])(?<year>\\d{3,4}|[〇零一二三四五六七八九]{4}) ?年';
const HAN_MONTH = `(?<month>[01]?\\d|${HAN}) ?月份?`;
const HAN_DAY = `(?<day>[0-3]?\\d|${HAN}) ?[日号]`;
const TO = ' ?(?:[-–—~]|to|and|至|到) ?';

/** The fuller forms come first: each takes its characters away from those after it. */
const forms = [
  `(?<![\\w./-])${YEAR}[-/.](?<month>[01]?\\d)[-/.](?<day>[0-3]?\\d)(?!\\d|[./-]\\d)`,
  `(?<![\\w./-])(?<either>[0-3]?\\d)[-/.](?<or>[0-3]?\\d)[-/.]${YEAR}`,
  `(?<![\\w./-])(?<either>[0-3]?\\d)/(?<or>[0-3]?\\d)/(?<year>\\d\\d)(?![\\d/])`,
  `(?<![\\w./-])${YEAR}-(?<month>0[1-9])(?![\\d-])`,
  `${DAY}(?=${TO}[0-3]?\\d(?:st|nd|rd|th)? ${MONTH}(?: ${YEAR})?)(?<!${NAME} \\d\\d?)`,
  `${DAY}(?: of | day of |[ -])${MONTH}(?:\\.?(?:,? |-)${YEAR})?`,
  `${MONTH}\\.? (?:the )?${DAY}(?:, ?| )${YEAR}`,
  `${MONTH}\\.? (?:the )?${DAY}(?! (?:days|weeks|months|years))`,
  `${MONTH}(?:\\.|,| of)? ${YEAR}`,
  `(?:${HAN_YEAR} ?|(?<![\\d.]))${HAN_MONTH}(?: ?${HAN_DAY})?`,
  `${HAN_YEAR}`,
  `\\b(?<month>${anyOf(monthNames)})\\b`,
].map((source) => new RegExp(source, 'g'));

const MAY_HOLD_A_DATE = new RegExp(`[年月]|\\d[-/.]\\d|\\b${NAME}`);

function partOf(written: string | undefined): number | undefined {
  if (written === undefined) return undefined;
  if (!/^[a-z]/.test(written)) return valueOfNumeral(written.replace(/[a-z]+$/, ''));
  const month = monthNames.findIndex((name) => name.startsWith(written)) + 1;
  const tens = written.startsWith('thirt') && !written.startsWith('thirteen') ? 30 : /^twenty/.test(written) ? 20 : 0;
  return month || tens + (ordinals.get(written.replace(/^\w+[- ]/, '')) ?? 0);
}

function readingsOf(groups: Record<string, string | undefined>): DateParts[] {
  const [year, month, day, either, or] = ['year', 'month', 'day', 'either', 'or'].map((name) => partOf(groups[name]));
  const fullYear = year !== undefined && year < 100 ? 2000 + year : year;
  const orders =
    either === undefined
      ? [[day, month]]
      : [
          [either, or],
          [or, either],
        ];
  return orders
    .map(([day, month]) => ({ year: fullYear, month, day }))
    .filter(({ day = 1, month = 1 }) => day >= 1 && day <= 31 && month >= 1 && month <= 12);
}

function valueOfDate({ year = 0, month = 0, day = 0 }: DateParts): number {
  return month ? year * 10_000 + month * 100 + day : year;
}

/** Reads the dates in folded text. `claim` takes a match's characters, or says that they are taken. */
export function readDates(folded: string, original: string, claim: (start: number, end: number) => boolean): Reading[] {
  const readings: Reading[] = [];
  if (!MAY_HOLD_A_DATE.test(folded)) return readings;
  for (const form of forms) {
    for (const { 0: found, index: start, groups = {} } of matchesOf(folded, form)) {
      const end = start + found.length;
      const written = original.slice(start, end);
      const dates = readingsOf(groups);
      const [date] = dates;
      const alone = found === groups.month;
      const ordinaryWord =
        (alone && !/^[A-Z]/.test(written)) || (!groups.year && /\b(?:may|march|mar)\b/.test(written));
      if (!date || ordinaryWord || !claim(start, end)) continue;
      const loose =
        alone && !/\b(?:in|by|from|until|before|after|of) $/.test(folded.slice(Math.max(0, start - 8), start));
      if (!(loose && found === 'may'))
        readings.push({ kind: 'date', start, end, dates, value: valueOfDate(date), loose });
    }
  }
  return readings;
}
