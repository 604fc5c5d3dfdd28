import { addDays } from 'date-fns/addDays';
import { isValid } from 'date-fns/isValid';
import { lightFormat } from 'date-fns/lightFormat';
import { parse } from 'date-fns/parse';

const WITH_YEAR = ['yyyy M d', 'd M yyyy', 'M d yyyy', 'd MMMM yyyy', 'MMMM d yyyy'];
const WITH_SHORT_YEAR = ['d M yy', 'M d yy', 'd MMMM yy'];
const WITHOUT_YEAR = ['d MMMM', 'MMMM d'];

/**
 * Every day, as YYYY-MM-DD, that a date typed into a field could mean: 01/07/2026 has two, day first. One with no
 * year is the first such day from `daysBack` days ago; with no `daysBack` it must give its year.
 */
export function daysMeant(typed: string, daysBack?: number, now = new Date()): string[] {
  const text = typed.normalize('NFKC').trim();
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b|[-/.,年月日号號]/gi, ' ')
    .replace(/\bsept\b/i, 'sep')
    .replace(/\s+/g, ' ')
    .trim();
  const read = (formats: string[], around: Date) =>
    formats.map((format) => parse(parts, format, around)).filter((day) => isValid(day) && day.getFullYear() >= 1900);

  // Chinese always puts the year first, and then the month.
  const isChinese = text.includes('月');
  const days = read(isChinese ? ['yyyy M d', 'yy M d'] : [...WITH_YEAR, ...WITH_SHORT_YEAR], now);
  if (days.length === 0 && daysBack !== undefined) {
    const earliest = addDays(now, -daysBack - 1);
    for (const format of isChinese ? ['M d'] : [...WITHOUT_YEAR, 'd M', 'M d']) {
      const years = [0, 1].flatMap((later) => read([format], new Date(earliest.getFullYear() + later, 0)));
      days.push(...years.filter((day) => day > earliest).slice(0, 1));
    }
  }
  return [...new Set(days.map((day) => lightFormat(day, 'yyyy-MM-dd')))];
}

/** A deadline typed with no year may have just passed. */
export const DEADLINE_DAYS_BACK = 30;
