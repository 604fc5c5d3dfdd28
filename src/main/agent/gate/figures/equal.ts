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

/** "5:00" with no am or pm may be either. */
function sameTime(a: FoundFigure, b: FoundFigure): boolean {
  const couldBeAfternoon = (bare: FoundFigure, other: FoundFigure) =>
    /^[1-9]:\d+$/.test(bare.text) && bare.value + 720 === other.value;
  return a.kind === b.kind && (a.value === b.value || couldBeAfternoon(a, b) || couldBeAfternoon(b, a));
}

/** "PIC4020" is "PIC 4020", but 956A is not 956. */
function sameCode(a: FoundFigure, b: FoundFigure): boolean {
  if (a.code && b.code) return a.code === b.code;
  return /^[a-z]*\d{2,}$/.test(a.code ?? b.code ?? '') && !a.unit && !b.unit && a.value === b.value;
}

function sameMeasure(a: FoundFigure, b: FoundFigure): boolean {
  if (a.per && b.per && a.per !== b.per) return false;
  return sameUnit(a, b) ? near(a.value, b.value) || isRoundedShare(a, b) : near(inHours(a), inHours(b));
}

/** Whether a figure in a source says what the reply's says. `years` are those that the sources mention. */
export function supports(held: FoundFigure, claimed: FoundFigure, years: Set<number>): boolean {
  if (held.dates && claimed.dates)
    return held.dates.some((date) => claimed.dates?.some((other) => holdsDate(date, other, years)));
  if (held.dates) {
    const bare = !claimed.unit && !claimed.noun;
    return held.dates.some(
      ({ year, day }) => (claimed.value === year && !claimed.unit) || (claimed.value === day && bare),
    );
  }
  // A bare 1950 reads as a year, though its column may make it a fee.
  const mayBeBare = !held.unit || held.kind === 'period' || held.text === claimed.text;
  if (claimed.dates) return isYear(claimed) && claimed.value === asWritten(held) && mayBeBare;
  if (held.code || claimed.code) return sameCode(held, claimed);
  if (held.kind === 'time' || claimed.kind === 'time') return sameTime(held, claimed);
  if (held.unit && claimed.unit) return sameMeasure(held, claimed);

  // One of them has no unit. A bare number fits any, but "7 schedules" is not "7 days".
  if (!near(asWritten(held), asWritten(claimed))) return false;
  if (claimed.unit) return hasNoUnit(held) && !held.noun && !held.loose;
  return !claimed.noun || (held.kind !== 'period' && held.kind !== 'percentage');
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
