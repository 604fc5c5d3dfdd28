import { spansOf } from '../../../text/span';
import type { Claim } from './claims';
import type { Evidence, Held } from './evidence';
import {
  isCode,
  isKey,
  isRole,
  type Label,
  labelOf,
  rivalsBeside,
  stretchAround,
  stretchUpTo,
  surroundings,
} from './labels';

/** What a source gives a figure for: each of its headings, and its clause or its row's other cells. */
export interface Subject {
  labels: Label[];
  terms: Set<string>;
}

function labelsOf({ figure, statement }: Held, { words }: Evidence): Label[] {
  const headings = statement.headings.map((heading) => labelOf(heading, figure, words));
  if (statement.row) {
    const others = rivalsBeside(statement, figure);
    const cells = spansOf(statement.folded, /[^|]+/g).filter((cell) => {
      const within = ({ start }: { start: number }) => start >= cell.start && start < cell.end;
      return within(figure) || !others.some(within);
    });
    return [...headings, ...cells.map((cell) => labelOf(statement, figure, words, cell))];
  }
  const own = labelOf(statement, figure, words, stretchAround(statement, figure));
  if (own.some(isCode)) return [...headings, own];
  // "The 190 needs a nomination. It costs $4,770."
  const earlier = [labelOf(statement, figure, words, { start: surroundings(figure).start, end: figure.start })];
  if (statement.previous) earlier.push(labelOf(statement.previous, figure, words));
  const codes = earlier.map((label) => label.filter(isCode)).find((found) => found.length) ?? [];
  return [...headings, own, codes];
}

const subjects = new WeakMap<Held, Subject>();

export function subjectOf(held: Held, evidence: Evidence): Subject {
  let subject = subjects.get(held);
  if (!subject) {
    const labels = labelsOf(held, evidence);
    subject = { labels, terms: new Set(labels.flat()) };
    subjects.set(held, subject);
  }
  return subject;
}

/** Terms from one distance, read when first wanted. */
export type Circle = () => Label;

/** What the reply gives a figure for, from the nearest words outwards: its stretch, sentence, setting and question. */
export function circlesOf(claim: Claim, { words, question }: Evidence): Circle[] {
  const { figure, piece, sentence, setting, column } = claim;
  const row = piece.kind === 'row';
  const readers: Circle[] = [
    () =>
      row
        ? [...labelOf(sentence, figure, words), ...labelOf({ folded: column, figures: [] }, figure, words)]
        : labelOf(sentence, figure, words, stretchUpTo(sentence, figure)),
    () => (row ? [] : labelOf(sentence, figure, words, surroundings(figure))),
    () => setting.flatMap((worded) => labelOf(worded, figure, words)),
    // What a message says before its question is background, of which only the numbers are telling.
    () =>
      question.flatMap((worded) =>
        labelOf(worded, figure, words).filter((term) => isKey(term) || worded === question.at(-1)),
      ),
  ];
  // Where a sentence gives several values, the words beyond a figure's own stretch are about the others.
  const shared = rivalsBeside(sentence, figure).length > 0;
  return readers.map((read, distance) => {
    let label: Label | undefined;
    return () => {
      label ??= read().filter((term) => !distance || (!isRole(term) && (!shared || isKey(term))));
      return label;
    };
  });
}
