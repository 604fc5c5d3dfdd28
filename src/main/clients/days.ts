import type { Language } from '@shared/wording';

// Days are YYYY-MM-DD, and are counted in UTC, where no day is an hour short.
const DAY_MS = 24 * 60 * 60 * 1000;

const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

/** The day on the user's own calendar at this moment. */
export const localDay = (ms: number) => dayAt(ms - new Date(ms).getTimezoneOffset() * 60_000);
export const today = () => localDay(Date.now());

export const addDays = (day: string, days: number) => dayAt(Date.parse(day) + days * DAY_MS);
export const daysBetween = (from: string, to: string) => Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);

/** The same day of the month, or the month's last if it has no such day. */
export function addMonths(day: string, months: number): string {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  return dayAt(Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0)));
}

/** The day with its weekday and the month's name, so that nobody reads it month first. */
export function spelt(day: string, language: Language): string {
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Date(day).toLocaleDateString(language === 'zh' ? 'zh-CN' : 'en-GB', { ...options, timeZone: 'UTC' });
  const [date, weekday] = [format({ dateStyle: 'long' }), format({ weekday: 'long' })];
  return language === 'zh' ? `${date}（${weekday}）` : `${weekday} ${date}`;
}

export function fullYearsBetween(from: string, to: string): number {
  return Number(to.slice(0, 4)) - Number(from.slice(0, 4)) - Number(to.slice(5) < from.slice(5));
}

export const isBusinessDay = (day: string, holidays: string[]) =>
  ![0, 6].includes(new Date(day).getUTCDay()) && !holidays.includes(day);

/** Counting starts on the next day, or on the day before for a negative count. */
export function addBusinessDays(day: string, count: number, holidays: string[]): string {
  let reached = day;
  for (let left = Math.abs(count); left > 0; left -= Number(isBusinessDay(reached, holidays)))
    reached = addDays(reached, Math.sign(count));
  return reached;
}

/** Those after `from`, up to and including `to`. */
export function businessDaysBetween(from: string, to: string, holidays: string[]): number {
  let count = 0;
  for (let day = addDays(from, 1); day <= to; day = addDays(day, 1)) count += Number(isBusinessDay(day, holidays));
  return count;
}
