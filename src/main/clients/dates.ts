import messages from '@resources/messages/clients.json';
import { faultsFrom } from '@shared/fault';
import { daysMeant } from '@shared/typed-day';
import { z } from 'zod';
import { findFigures } from '../text/figures/find';
import type { Span } from '../text/span';

const fault = faultsFrom(messages);

const isDay = (day: string) => z.iso.date().safeParse(day).success;
const twoDigits = (part = 0) => String(part).padStart(2, '0');

/** The whole dates in a text, each with every day that it could mean: 01/07/2026 has two. */
export function datesIn(text: string, assumedYear?: number): (Span & { days: string[] })[] {
  return findFigures(text).flatMap(({ start, end, dates = [] }) => {
    const days = dates.map(({ year = assumedYear, month, day }) => `${year}-${twoDigits(month)}-${twoDigits(day)}`);
    return days.some(isDay) ? { start, end, days: [...new Set(days.filter(isDay))] } : [];
  });
}

/** The day that a text gives, if it gives just one. */
export function soleDayIn(text: string): string | undefined {
  const days = datesIn(text.replace(/(?<=\d)T\d\d:[\d:.+Z-]+$/, '')).flatMap((date) => date.days);
  return days.length === 1 ? days[0] : undefined;
}

/** A typed date as YYYY-MM-DD. One that could mean two days is refused, not guessed. */
export function dayFrom(value: string, daysBack?: number): string {
  const typed = daysMeant(value, daysBack);
  const day = typed.length === 1 ? typed[0] : soleDayIn(value);
  if (!day) throw fault('bad-date', { value });
  return day;
}
