import { scaleOf, tidy } from './numerals';
import { inUnit, type Quantity } from './quantities';

const RANGE = /^ ?(?:[-–—~]|-?to-?|through|至|到) ?$/;
const SERIES = /^ ?(?:or|and|或|和|、|\/) ?$/;
const COMPOUND = /^(?:,? | and |零|又)?$/;

const unitOf = ({ kind, unit, value, written }: Quantity) => ({ kind, unit, factor: written ? value / written : 1 });
const isYear = ({ numeral, explicit }: Quantity) => !explicit && /^(?:1\d|20)\d\d$/.test(numeral);

/** "3 to 5 years", "$3–5 million" and "aged 25–32" write the unit or the scale once for both ends. */
function share(first: Quantity, second: Quantity, range: boolean): void {
  if (range && isYear(first) && /^\d\d$/.test(second.numeral) && !second.explicit) {
    second.value = second.written = Math.floor(first.value / 100) * 100 + second.written;
    return;
  }
  const scale = scaleOf(second.numeral);
  if (range && scale > 1 && scaleOf(first.numeral) === 1 && first.written * scale <= second.written) {
    Object.assign(first, inUnit(tidy(first.written * scale), unitOf(first)));
  }
  if (!first.explicit && second.explicit && first.kind !== 'code' && first.written <= second.written) {
    Object.assign(first, inUnit(first.written, unitOf(second)), { loose: second.loose, per: second.per });
  } else if (second.kind === 'count' && !second.unit && !second.noun && (range || first.kind === 'code')) {
    Object.assign(second, inUnit(second.written, unitOf(first)));
  } else if (second.kind === 'code' && first.kind === 'count' && !first.unit) first.kind = 'code';
}

const isYearsAndMonths = (first: Quantity, second: Quantity) =>
  first.unit === 'month' && second.unit === 'month' && first.value === first.written * 12 && second.value < 12;

/** Joins neighbours: the ends of a range, and "two years and six months". */
export function joinRanges(folded: string, quantities: Quantity[]): Quantity[] {
  const joined: Quantity[] = [];
  for (const second of quantities) {
    const first = joined.at(-1);
    const gap = first && second.start - first.end < 10 ? folded.slice(first.end, second.start) : undefined;
    if (first && gap !== undefined) {
      if (COMPOUND.test(gap) && isYearsAndMonths(first, second)) {
        Object.assign(first, {
          end: second.end,
          value: first.value + second.value,
          written: first.value + second.value,
        });
        continue;
      }
      const between =
        /^ and $/.test(gap) &&
        /between (?:the ages of )?$/.test(folded.slice(Math.max(0, first.start - 20), first.start));
      const range = between || RANGE.test(gap);
      if (range || SERIES.test(gap)) share(first, second, range);
      first.opensRange = range && first.kind === second.kind && first.value < second.value;
    }
    joined.push(second);
  }
  return joined.map((quantity) =>
    isYear(quantity) && quantity.kind === 'count' && !quantity.noun
      ? { ...quantity, kind: 'date', dates: [{ year: quantity.value }] }
      : quantity,
  );
}
