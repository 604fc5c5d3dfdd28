import type { Period } from '@shared/calls/insights';

const MOST_PERIODS = 31;
const DAY_MS = 86_400_000;

/** Local midnight, by the calendar, so that a change of the clocks moves no boundary. */
export function midnight(daysAgo: number): number {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo).getTime();
}

export const daysSince = (moment: number) => Math.max(1, Math.ceil((midnight(-1) - moment) / DAY_MS));

/** The last `days` days as empty periods of a day, or of as many weeks as keeps a chart readable. */
export function periodsOver(days: number): Period[] {
  const span = days <= MOST_PERIODS ? 1 : 7 * Math.ceil(days / MOST_PERIODS / 7);
  return Array.from({ length: Math.ceil(days / span) }, (_, back) => ({
    from: midnight(Math.min(days, (back + 1) * span) - 1),
    to: midnight(back * span - 1),
    intents: {},
    ratings: {},
    drafted: 0,
    saved: 0,
  })).reverse();
}
