import type { DateParts, FoundFigure } from '../../../text/figures/figure';
import { sameCurrency } from '../../../text/figures/units';

const near = (a: number, b = Number.NaN) => Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));
const asWritten = ({ written, value }: FoundFigure) => written ?? value;
const hasNoUnit = ({ kind, unit }: FoundFigure) => kind === 'count' && !unit;
const isYear = ({ dates }: FoundFigure) => dates?.[0] !== undefined && dates[0].month === undefined;

/** Whether two figures measure the same sort of thing, so that one could be mistaken for the other, or added to it. */
export function sameUnit(a: FoundFigure, b: FoundFigure): boolean {
  if (a.kind === 'amount' && b.kind === 'amount') return sameCurrency(a.unit, b.unit);
  return a.unit ? a.unit === b.unit : a.kind === b.kind && !b.unit && a.noun === b.noun;
}

function holdsDate(held: DateParts, claimed: DateParts, years: Set<number>): boolean {
  // A source may give the year once, in its heading.
  const yearImplied = held.year === undefined && claimed.month !== undefined && years.has(claimed.year ?? 0);
  const parts = yearImplied ? (['month', 'day'] as const) : (['year', 'month', 'day'] as const);
  return parts.every((part) => claimed[part] === undefined || claimed[part] === held[part]);
}

/** Whether a figure in a source says what the reply's says. `years` are those that the sources mention. */
export function supports(held: FoundFigure, claimed: FoundFigure, years: Set<number>): boolean {
  if (held.dates && claimed.dates) {
    return held.dates.some((date) => claimed.dates?.some((other) => holdsDate(date, other, years)));
  }
  if (held.dates)
    return (
      (hasNoUnit(claimed) || claimed.kind === 'code') &&
      held.dates.some(({ year, day }) => claimed.value === year || (!claimed.noun && claimed.value === day))
    );
  if (claimed.dates)
    return isYear(claimed) && claimed.value === asWritten(held) && (!held.unit || held.kind === 'period');
  if (held.code || claimed.code)
    return held.code && claimed.code
      ? held.code === claimed.code
      : !held.unit && !claimed.unit && held.value === claimed.value;
  if (held.kind === 'time' || claimed.kind === 'time')
    return (
      held.kind === claimed.kind &&
      held.value % 720 === claimed.value % 720 &&
      (held.value === claimed.value || /^[\d:]+$/.test(held.text) || /^[\d:]+$/.test(claimed.text))
    );

  if (held.unit && claimed.unit) {
    if (held.per && claimed.per && held.per !== claimed.per) return false;
    if (sameUnit(held, claimed)) return near(held.value, claimed.value) || isRoundedShare(held, claimed);
    return near(inHours(held), inHours(claimed));
  }
  if (!near(asWritten(held), asWritten(claimed))) return false;
  if (!claimed.unit)
    return (
      !claimed.noun ||
      !held.unit ||
      held.kind === 'score' ||
      held.kind === 'count' ||
      !/^[a-z]/.test(claimed.noun) ||
      claimed.kind === 'code' ||
      held.kind === 'amount'
    );
  return hasNoUnit(held) && !held.noun && !held.loose;
}

/** A third is 33%. */
function isRoundedShare(a: FoundFigure, b: FoundFigure): boolean {
  return a.kind === 'percentage' && (!/\d/.test(a.text) || !/\d/.test(b.text)) && Math.abs(a.value - b.value) < 0.5;
}

function inHours({ unit, value }: FoundFigure): number {
  return unit === 'day' ? 24 * value : unit === 'hour' ? value : Number.NaN;
}

/** The values under which a figure is filed, such that any two that could be equal share one. */
export function keysOf(figure: FoundFigure): number[] {
  const { dates, kind, value } = figure;
  if (dates)
    return dates.flatMap(({ year, month, day }) => [year, day, month && -month].filter((part) => part !== undefined));
  if (kind === 'time') return [value % 720];
  return [value, asWritten(figure), inHours(figure)].filter((key) => !Number.isNaN(key)).map(Math.round);
}
