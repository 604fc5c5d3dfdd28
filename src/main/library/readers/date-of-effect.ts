import patterns from '@resources/reading/dates-of-effect.json';

const pattern = (source = '') => new RegExp(source, 'iu');
const cues = patterns.cues.map(({ before, after }) => ({ before: pattern(before), after: pattern(after) }));
const [aboutAnother, endedSince, aboutItself, onIssue] = [
  patterns.aboutAnother,
  patterns.endedSince,
  patterns.aboutItself,
  patterns.onIssue,
].map(pattern) as [RegExp, RegExp, RegExp, RegExp];

const MONTH = `(?:${patterns.months.join('|')})[a-z]{0,6}\\.?`;
const DAY = '\\d{1,2}(?:st|nd|rd|th)?';
const HAN = '[\\d〇○零一二三四五六七八九十]';
const DATE = new RegExp(
  [
    `${HAN}{4} ?年 ?${HAN}{1,2} ?月(?: ?${HAN}{1,3} ?[日号號])?`,
    '(?<!\\d)\\d{4}[-/.]\\d{1,2}[-/.]\\d{1,2}(?!\\d)',
    '(?<!\\d)\\d{1,2}[-/.]\\d{1,2}[-/.]\\d{4}(?!\\d)',
    `\\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,? )?(?:${DAY}(?: day)?(?: of)?[ -]${MONTH}|${MONTH}(?: ${DAY})?),?[ -]\\d{4}(?!\\d)`,
  ].join('|'),
  'gi',
);

/** A document states its own date of effect near its start, or says that the date is its own. */
const OPENING = 1500;

function numberOf(written: string): number {
  const digits = written
    .replace(/[○零]/g, '〇')
    .replace(/[〇一二三四五六七八九]/g, (digit) => String('〇一二三四五六七八九'.indexOf(digit)));
  const [tens, ones] = digits.split('十');
  return ones === undefined ? Number(digits) : Number(tens || 1) * 10 + Number(ones);
}

function partsOf(written: string): (number | undefined)[] {
  const numbers = (written.match(new RegExp(`${HAN}+`, 'g')) ?? []).map(numberOf);
  const named = patterns.months.findIndex((month) => new RegExp(`(?<![a-z])${month}`, 'i').test(written)) + 1;
  if (named) return [numbers.at(-1), named, numbers.at(-2)];
  const [first = 0, second = 0, third] = numbers;
  if (first > 31) return numbers;
  // 01/07/2026 is July in Sydney and January in New York, so it is left for the user to set.
  if (first <= 12 && second <= 12 && first !== second) return [];
  return first > 12 ? [third, second, first] : [third, first, second];
}

function isoDate(written: string): string | undefined {
  const [year = 0, month = 0, day = 1] = partsOf(written);
  const date = new Date(Date.UTC(year, month - 1, day));
  return year >= 1900 && year < 2200 && date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined;
}

/** The whole date in a file's name, as YYYY-MM-DD. */
export function dateInName(name: string): string | undefined {
  const spaced = name
    .normalize('NFKC')
    .replace(/(?<!\d)(20\d\d)_?(\d\d)_?(\d\d)(?!\d)/, '$1-$2-$3')
    .replaceAll('_', ' ');
  const [first, second] = spaced.match(DATE) ?? [];
  return first && !second ? isoDate(first) : undefined;
}

/** Front matter comes first, with its keys in lower case; a letter's `Date:` is not one of them. */
function dateInFrontMatter(text: string): string | undefined {
  const opening = text.split('\n\n', 2).join('\n');
  const dates = [...opening.matchAll(/^(?:date|updated|lastmod|effective\w*): *["']?(\d{4}-\d\d-\d\d)/gm)];
  return dates
    .flatMap(([, date = '']) => isoDate(date) ?? [])
    .sort()
    .at(-1);
}

/** The date from which a document says that it applies, as YYYY-MM-DD; never that of one it replaces. */
export function dateOfEffect(whole: string): string | undefined {
  const text = (whole.length > 40_000 ? `${whole.slice(0, 30_000)}\n${whole.slice(-10_000)}` : whole).normalize('NFKC');
  const dates = [...text.matchAll(DATE)].map(({ 0: written, index }) => ({
    index,
    date: isoDate(written),
    before:
      text
        .slice(Math.max(0, index - 200), index)
        .replace(/(:|date|日期|时间)\s+$/i, '$1 ')
        .split(/\n|[。;]|(?<=[a-z\d]{2})\. (?=\D)/)
        .at(-1) ?? '',
    after: text.slice(index + written.length, index + written.length + 120).split('\n')[0] ?? '',
  }));
  const stated = dates.flatMap((found) => {
    const cue = cues.findIndex(({ before, after }) => before.test(found.before) && after.test(found.after));
    if (cue < 0 || aboutAnother.test(found.before) || endedSince.test(found.after)) return [];
    return {
      ...found,
      cue,
      own: aboutItself.test(found.before),
      inRow: `${found.before}${found.after}`.includes(' | '),
    };
  });
  const agree = new Set(stated.map(({ date }) => date)).size === 1;
  const chosen =
    stated.find(({ own, inRow }) => own && !inRow) ??
    stated
      .filter(({ index, inRow }) => index < OPENING && !inRow)
      .sort((a, b) => Number(a.cue > 2) - Number(b.cue > 2))[0] ??
    stated.find(({ before, cue }) => agree && cue < 3 && before.length < 40);
  // A Chinese notice that takes effect when issued is dated on a line of its own.
  return chosen || !onIssue.test(text)
    ? (chosen?.date ?? dateInFrontMatter(text))
    : dates.findLast(({ before, after }) => !`${before}${after}`.trim())?.date;
}
