import lists from '@resources/gate/subjects.json';
import { addBusinessDays } from 'date-fns/addBusinessDays';
import { addDays } from 'date-fns/addDays';
import { addMonths } from 'date-fns/addMonths';
import type { FoundFigure } from '../../../text/figures/find';
import { patternOf } from '../../../text/word-lists';
import { sameUnit } from './equal';

const SPEAKS_OF_WORKING = patternOf(lists.working);
const MAX_TERMS = 10;
const MAX_UNSHOWN = 24;
const MAX_MULTIPLIER = 60;

/** The sound figures that a result could be worked out from. */
export interface Operands {
  /** In its own sentence. */
  beside: FoundFigure[];
  /** In the reply's sentences before it and after it, the nearest first. */
  before: FoundFigure[][];
  after: FoundFigure[][];
  /** In the sources and the user's words. */
  held: FoundFigure[];
  asked: FoundFigure[];
}

const equal = (a: number, b: number) => Math.abs(a - b) < 0.0051;
const sum = (terms: FoundFigure[]) => terms.reduce((total, { value }) => total + value, 0);
const distinct = (figures: FoundFigure[]) => [...new Map(figures.map((figure) => [figure.value, figure])).values()];

/** A round number, such as 75 points, is the sum of too many things for a match to mean much. */
const isDistinctive = ({ value }: FoundFigure) => String(value).replace('.', '').replace(/0+$/, '').length >= 3;

/** All the terms added up, with at most one of them taken several times. */
function asTotal(target: number, terms: FoundFigure[], multipliers: number[]): string | undefined {
  if (terms.length > MAX_TERMS) return undefined;
  const total = sum(terms);
  if (terms.length > 1 && equal(total, target)) return terms.map(({ text }) => text).join(' + ');
  for (const times of multipliers) {
    const repeated = terms.find(({ value }) => equal(total + (times - 1) * value, target));
    if (repeated) return terms.map((term) => (term === repeated ? `${times} × ${term.text}` : term.text)).join(' + ');
  }
  return undefined;
}

function asDifference(target: number, terms: FoundFigure[]): string | undefined {
  for (const larger of terms) {
    const others = terms.filter((term) => term !== larger);
    const taken = [...others.map((term) => [term]), others].find(
      (some) => some.length && equal(larger.value - sum(some), target),
    );
    if (taken) return [larger, ...taken].map(({ text }) => text).join(' − ');
  }
  return undefined;
}

function asShare(target: number, terms: FoundFigure[], shares: FoundFigure[]): string | undefined {
  for (const { value, text } of terms) {
    for (const share of shares) {
      const [part, working] = [(value * share.value) / 100, `${share.text} × ${text}`];
      if (equal(part, target)) return working;
      if (equal(value + part, target)) return `${text} + ${working}`;
      if (equal(value - part, target)) return `${text} − ${working}`;
    }
  }
  return undefined;
}

const A_YEAR: Record<string, number> = { week: 52, fortnight: 26, month: 12, year: 1 };

/** The same rate over a longer time: "$62 a month, or $744 a year". */
function asRate({ value, per = '' }: FoundFigure, terms: FoundFigure[]): string | undefined {
  for (const term of terms) {
    const times = (A_YEAR[term.per ?? ''] ?? 0) / (A_YEAR[per] ?? 0);
    if (times > 1 && Number.isInteger(times) && equal(times * term.value, value)) return `${times} × ${term.text}`;
  }
  return undefined;
}

function* smallSets(terms: FoundFigure[], withTriples: boolean): Generator<FoundFigure[]> {
  for (const [at, first] of terms.entries()) {
    yield [first];
    for (const [next, second] of terms.slice(at + 1).entries()) {
      yield [first, second];
      if (withTriples) for (const third of terms.slice(at + next + 2)) yield [first, second, third];
    }
  }
}

/** The arithmetic that gives a figure, if some can be shown. `words` are its sentence and the question, folded. */
export function workingOf(figure: FoundFigure, operands: Operands, words: string): string | undefined {
  const { value } = figure;
  const rates = [...operands.beside, ...operands.held].filter((other) => other.per && sameUnit(figure, other));
  const rate = figure.per && asRate(figure, rates);
  if (rate) return rate;
  const announced = SPEAKS_OF_WORKING.test(words);
  if (figure.kind === 'code' || figure.kind === 'time' || !(announced || (figure.unit && isDistinctive(figure))))
    return undefined;
  const terms = (figures: FoundFigure[]) =>
    figures.filter(
      (other) =>
        !other.loose &&
        other.value > 0 &&
        (sameUnit(figure, other) ||
          (other.kind === 'count' && !other.unit && !other.noun && !/^\d{3}$/.test(other.text)) ||
          (!figure.unit && other.kind === 'score')),
    );
  const near = [...operands.beside, ...operands.asked, ...(operands.before[0] ?? [])];
  const multipliers = near.flatMap(({ kind, written = 0 }) =>
    (kind === 'count' || kind === 'period') && written > 1 && written <= MAX_MULTIPLIER ? written : [],
  );
  const sharesIn = (figures: FoundFigure[]) =>
    figure.kind === 'amount' ? figures.filter(({ kind }) => kind === 'percentage').slice(0, MAX_TERMS) : [];
  const from = (some: FoundFigure[]) =>
    some.length > MAX_TERMS
      ? undefined
      : (asTotal(value, some, multipliers) ?? asDifference(value, some) ?? asShare(value, some, sharesIn(near)));

  // Working that the sentence shows must add up as shown: leaving out one of its terms is the very mistake to catch.
  const beside = terms(operands.beside);
  const sides = [
    beside,
    beside.filter(({ start }) => start < figure.start),
    beside.filter(({ start }) => start > figure.start),
  ];
  for (const some of sides) {
    const working = from(some);
    if (working) return working;
  }
  for (const sentences of [operands.before, operands.after]) {
    let some: FoundFigure[] = [];
    for (const sentence of sentences) {
      some = sentences === operands.before ? [...terms(sentence), ...some] : [...some, ...terms(sentence)];
      const working = from(some) ?? from([...some, ...beside]);
      if (working) return working;
    }
  }
  if (!announced || beside.length > 1 || !(figure.unit || figure.noun)) return undefined;

  const held = distinct(
    terms([...beside, ...operands.asked, ...operands.held]).filter((other) => sameUnit(figure, other)),
  );
  if (held.length > (isDistinctive(figure) ? MAX_UNSHOWN : 4)) return undefined;
  const pair = /\b(?:both|couple|twice|double)\b|两人|夫妻/.test(words) ? [2] : [];
  for (const some of smallSets(held, held.length <= MAX_TERMS)) {
    const working =
      asTotal(value, some, [...multipliers, ...pair]) ?? (some.length === 2 ? asDifference(value, some) : undefined);
    if (working) return working;
  }
  return asShare(value, held, sharesIn([...near, ...operands.held]));
}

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
