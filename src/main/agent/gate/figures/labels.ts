import lists from '@resources/gate/subjects.json';
import { type FoundFigure, findFigures } from '../../../text/figures/find';
import { type Span, spansOf } from '../../../text/span';
import { patternOf } from '../../../text/word-lists';
import { contentWords } from '../../../text/words';

const unspecific = new Set([...contentWords(lists.unspecific), ...lists.unspecific.split(' ')]);
const TELLING = patternOf(lists.telling, 'g');
const CLAUSE_BREAK = patternOf(lists.clauseBreak, 'g');
const RESPECTIVELY = patternOf(lists.respectively);
const NOT_THE_SUBJECT = patternOf(lists.notTheSubject, 'g');
const WIDEST_BAND = 60;
/** The words that say what a figure is for stand near it. */
const REACH = 300;

/** Words that say what something is about. Numbers that name a thing, such as a visa's, begin with `#`. */
export type Label = Set<string>;

export const isKey = (term: string) => term.startsWith('#');

function keysIn(figures: FoundFigure[]): string[] {
  return figures.flatMap((figure, at) => {
    const { kind, code, written = figure.value, opensRange, dates, noun } = figure;
    if (dates) return dates[0]?.year ? `#year ${dates[0].year}` : [];
    if (code || kind === 'code' || (kind === 'count' && !noun && /^\d{3}$/.test(figure.text)))
      return `#code ${code ?? written}`;
    if (kind === 'amount' || kind === 'percentage') return [];
    // A band stands for every number in it, so that "aged 35" finds the row "33 to 39".
    const last = opensRange ? (figures[at + 1]?.written ?? written) : written;
    return Array.from(
      { length: Math.min(WIDEST_BAND, Math.floor(last - written)) + 1 },
      (_, step) => `#number ${written + step}`,
    );
  });
}

/** The label of folded text. Figures for which `isValue` holds are what is being labelled, so they are left out. */
export function labelOf(folded: string, isValue: (figure: FoundFigure) => boolean): Label {
  const text = folded.slice(0, 2 * REACH).replace(NOT_THE_SUBJECT, '');
  const figures = findFigures(text);
  const words = figures.reduceRight((rest, { start, end }) => `${rest.slice(0, start)} ${rest.slice(end)}`, text);
  return new Set([
    ...keysIn(figures.filter((figure) => !isValue(figure))),
    ...contentWords(words).filter((word) => word.length > 1 && !unspecific.has(word)),
    ...(text.match(TELLING) ?? []),
  ]);
}

/** The stretch of a sentence that belongs to one of its figures and not to the `others` of its sort. */
export function stretchAround(folded: string, figure: Span, others: Span[]): string {
  const from = Math.max(0, figure.start - REACH);
  const nearby = folded.slice(from, figure.end + REACH);
  if (RESPECTIVELY.test(nearby)) return nearby;
  const breaks = spansOf(nearby, CLAUSE_BREAK).map(({ start }) => start + from);
  const previous = others.findLast(({ end }) => end <= figure.start);
  const next = others.find(({ start }) => start >= figure.end);
  const start = previous && breaks.find((at) => at >= previous.end && at < figure.start);
  const end = next && breaks.find((at) => at >= figure.end && at < next.start);
  return folded.slice(start ?? from, end ?? figure.end + REACH);
}
