import { addBusinessDays } from 'date-fns/addBusinessDays';
import { addDays } from 'date-fns/addDays';
import { addMonths } from 'date-fns/addMonths';
import type { FoundFigure } from '../../../text/figures/find';

const MAX_CANDIDATES = 12;
const A_COMMON_YEAR = 2001;
const steps: Record<string, (date: Date, amount: number) => Date> = {
  day: addDays,
  month: addMonths,
  'working day': addBusinessDays,
};

function lands(start: FoundFigure, period: FoundFigure, sign: number, end: FoundFigure): boolean {
  const [from, to, step] = [start.dates?.[0], end.dates?.[0], steps[period.unit ?? '']];
  if (!from?.day || !from.month || !to?.day || !step || period.kind !== 'period') return false;
  const reached = step(new Date(from.year ?? to.year ?? A_COMMON_YEAR, from.month - 1, from.day), sign * period.value);
  return (
    reached.getDate() === to.day &&
    reached.getMonth() + 1 === to.month &&
    (to.year ?? reached.getFullYear()) === reached.getFullYear()
  );
}

/** A date that lies a known period from a known date, or the period between two known dates. */
export function dateWorkingOf(figure: FoundFigure, known: FoundFigure[]): string | undefined {
  const dates = known.filter(({ dates }) => dates?.[0]?.day).slice(0, MAX_CANDIDATES);
  const periods = known.filter(({ kind, loose }) => kind === 'period' && !loose).slice(0, MAX_CANDIDATES);
  for (const start of dates) {
    const end = dates.find((other) => lands(start, figure, 1, other));
    if (end) return `${end.text} − ${start.text}`;
    for (const period of periods) {
      if (lands(start, period, 1, figure)) return `${start.text} + ${period.text}`;
      if (lands(start, period, -1, figure)) return `${start.text} − ${period.text}`;
    }
  }
  return undefined;
}
