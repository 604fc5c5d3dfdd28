import lists from '@resources/gate/subjects.json';
import { MARK_SHAPE } from '@shared/citations';
import type { FoundFigure } from '../../../text/figures/find';
import { type Span, spansOf } from '../../../text/span';
import { patternOf } from '../../../text/word-lists';
import { contentWords, inBothForms } from '../../../text/words';
import { sameUnit } from './equal';

const unspecific = inBothForms(lists.unspecific);
const TELLING = patternOf(lists.telling, 'g');
const CLAUSE_BREAK = patternOf(lists.clauseBreak, 'g');
const RESPECTIVELY = patternOf(lists.respectively);
const NOT_THE_SUBJECT = patternOf([MARK_SHAPE, ...lists.notTheSubject], 'g');
/** Sets of roles that exclude one another in either language: partner or child, minimum or maximum. */
const roles = Object.entries(lists.roles).flatMap(([sort, members]) =>
  Object.entries(members).map(([role, source]) => [`#role:${sort} ${role}`, new RegExp(source)] as const),
);
const WIDEST_BAND = 60;
/** The words that say what a figure is for stand near it. */
const REACH = 300;

/** Folded text and the figures in it. */
export interface Worded {
  folded: string;
  figures: FoundFigure[];
}

/** Terms that say what something is about. Keys, which name a visa, a date or a role, begin with `#`. */
export type Label = string[];

export const isKey = (term: string) => term.startsWith('#');
export const isRole = (term: string) => term.startsWith('#role');
export const isCode = (term: string) => term.startsWith('#code');

/** Whether `other` is the sort of figure that could be mistaken for `figure`. */
export function isRival(figure: FoundFigure, other: FoundFigure): boolean {
  if (other.loose || figure.kind !== other.kind) return false;
  if (figure.dates) return !figure.dates[0]?.month === !other.dates?.[0]?.month;
  return figure.kind === 'period' || (sameUnit(figure, other) && figure.noun === other.noun);
}

function keysIn(figures: FoundFigure[]): string[] {
  return figures.flatMap(({ kind, code, value, written = value, opensRange, dates, noun, text }, at) => {
    if (dates) {
      const { year, month, day } = dates[0] ?? {};
      return [year && `#year ${year}`, day && `#day ${month}-${day}`].flatMap((key) => key || []);
    }
    if (kind === 'code' || (kind === 'count' && !noun && /^\d{3}$/.test(text))) return `#code ${code ?? written}`;
    // These are what a table gives, and never what it gives them for.
    if (kind === 'amount' || kind === 'percentage' || (kind === 'score' && !noun)) return [];
    // A band stands for every number in it, so that "aged 35" finds the row "33 to 39".
    const last = opensRange ? (figures[at + 1]?.written ?? written) : written;
    const width = Math.min(WIDEST_BAND, Math.floor(last - written));
    return Array.from({ length: width + 1 }, (_, step) => `#number ${written + step}`);
  });
}

/** The words of each text that has been labelled, since a table repeats its column names in every row. */
export type WordCache = Map<string, string[]>;

/** What a span of a text says that `value` is for. Figures of its own sort are other values, and no part of that. */
export function labelOf(
  worded: Worded,
  value: FoundFigure,
  cache: WordCache,
  span: Span = { start: 0, end: 2 * REACH },
): Label {
  const text = worded.folded.slice(span.start, span.end).replace(NOT_THE_SUBJECT, (aside) => ' '.repeat(aside.length));
  const figures = worded.figures.filter(
    ({ start, end, loose }) => !loose && start >= span.start && end <= span.end && text[start - span.start] !== ' ',
  );
  const rest = figures.reduceRight(
    (left, { start, end }) => `${left.slice(0, start - span.start)} ${left.slice(end - span.start)}`,
    text,
  );
  const words = cache.get(rest) ?? [
    ...contentWords(rest).filter((word) => word.length > 1 && !unspecific().has(word)),
    ...(text.match(TELLING) ?? []),
    ...roles.flatMap(([role, pattern]) => (pattern.test(text) ? role : [])),
  ];
  cache.set(rest, words);
  return [
    ...new Set([...keysIn(figures.filter((other) => !isRival(value, other) && other.text !== value.text)), ...words]),
  ];
}

export const surroundings = ({ start, end }: Span): Span => ({ start: Math.max(0, start - REACH), end: end + REACH });
export const rivalsBeside = ({ figures }: Worded, figure: FoundFigure) =>
  figures.filter((other) => other !== figure && isRival(figure, other));

/** The stretch of a sentence that belongs to one of its figures, and not to the others of its sort. */
export function stretchAround(worded: Worded, figure: FoundFigure): Span {
  const whole = surroundings(figure);
  const others = rivalsBeside(worded, figure);
  const nearby = worded.folded.slice(whole.start, whole.end);
  if (!others.length || RESPECTIVELY.test(nearby)) return whole;
  const breaks = spansOf(nearby, CLAUSE_BREAK).map(({ start }) => start + whole.start);
  const previous = others.findLast(({ end }) => end <= figure.start);
  const next = others.find(({ start }) => start >= figure.end);
  return {
    start: (previous && breaks.find((at) => at >= previous.end && at < figure.start)) ?? whole.start,
    end: (next && breaks.find((at) => at >= figure.end && at < next.start)) ?? whole.end,
  };
}

/** As `stretchAround`, less the clauses after the figure: "$4,640, and a partner pays extra". */
export function stretchUpTo(worded: Worded, figure: FoundFigure): Span {
  const { start, end } = stretchAround(worded, figure);
  const after = worded.folded.slice(figure.end, end);
  const next = RESPECTIVELY.test(after) ? -1 : after.search(CLAUSE_BREAK);
  return { start, end: next < 0 ? end : figure.end + next };
}
