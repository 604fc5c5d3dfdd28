import { spansOf } from '../../../text/span';
import type { Evidence, Held } from './evidence';
import {
  isCode,
  isKey,
  isRival,
  isRole,
  type Label,
  labelOf,
  rivalsBeside,
  stretchAround,
  stretchUpTo,
  surroundings,
} from './labels';
import type { Mention } from './mentions';

/** What a source gives a figure for: each of its headings, and its clause or its row's other cells. */
interface Subject {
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

function subjectOf(held: Held, evidence: Evidence): Subject {
  let subject = subjects.get(held);
  if (!subject) {
    const labels = labelsOf(held, evidence);
    subject = { labels, terms: new Set(labels.flat()) };
    subjects.set(held, subject);
  }
  return subject;
}

/** Terms from one distance, read when first wanted. */
type Circle = () => Label;

/** What the reply gives a figure for, from the nearest words outwards: its stretch, sentence, setting and question. */
function circlesOf(mention: Mention, { words, question }: Evidence): Circle[] {
  const { figure, piece, sentence, setting, column } = mention;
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

const MAX_RIVALS = 60;
const MAX_HOLDERS = 12;

const isNumber = (term: string) => isKey(term) && !isRole(term);
const isVisa = (term: string) => /^#code \d{3}$/.test(term);
const sortOf = (key: string) => key.split(' ', 1)[0];

/** Whether the nearest words that tell two figures apart name the rival's subject and not the holder's. */
function prefers(rival: Held, holder: Held, circles: Circle[], evidence: Evidence): boolean {
  const ours = subjectOf(holder, evidence).terms;
  const { terms: theirs, labels } = subjectOf(rival, evidence);
  const onlyOurs = [...ours].filter((term) => !theirs.has(term));
  const { row } = rival.statement;
  for (const [distance, circle] of circles.entries()) {
    const said = circle();
    const forOurs = said.filter((term) => ours.has(term) && !theirs.has(term));
    const forTheirs = said.filter((term) => theirs.has(term) && !ours.has(term));
    // A key only counts against a figure that has another of its sort: visa 190 against visa 482.
    const keys = forTheirs.filter((term) => isKey(term) && onlyOurs.some((own) => sortOf(own) === sortOf(term)));
    // A sentence names its subject once for all its figures, so between them only roles tell: "applications open…, close…".
    const inOurFavour = rival.statement === holder.statement ? forOurs.filter(isKey) : forOurs;
    if (keys.some(isNumber) ? !forOurs.some(isNumber) : keys.length && !inOurFavour.length) return true;
    if (forOurs.length) return false;
    if (
      distance === 1 ||
      !forTheirs.length ||
      row !== holder.statement.row ||
      !(onlyOurs.length || (row && distance === 0))
    )
      continue;
    const isNamed = (label: Label) => {
      const own = label.filter((term) => !ours.has(term) && !isRole(term));
      const hits = own.filter((term) => forTheirs.includes(term)).length;
      return hits > 0 && hits >= own.length * (distance === 0 || row ? 0.5 : 1);
    };
    if (labels.some(isNamed)) return true;
  }
  return false;
}

/** The reply names one visa, and the source gives the figure for another without a word of the first. */
function isForAnotherCode(holder: Held, rivals: Held[], circles: Circle[], evidence: Evidence): boolean {
  if (![...subjectOf(holder, evidence).terms].some(isVisa)) return false;
  const named =
    circles
      .find((circle) => circle().some(isVisa))?.()
      .filter(isVisa) ?? [];
  const { row, folded, headings, whole } = holder.statement;
  const scope = row ? [folded, ...headings.map((heading) => heading.folded)].join() : whole;
  const weighed = (code: string) => rivals.some((rival) => subjectOf(rival, evidence).terms.has(code));
  return named.length > 0 && named.every((code) => !scope.includes(code.slice(-3)) && !weighed(code));
}

/** Those of a figure's `holders` that give it for the same thing as the reply. `stated` are all the reply's values. */
export function onSubject(mention: Mention, holders: Held[], evidence: Evidence, stated: Set<number>): Held[] {
  if (mention.figure.kind === 'code' || holders.length > MAX_HOLDERS) return holders;
  const circles = circlesOf(mention, evidence);
  return holders.filter((holder) => {
    const { figure, statement } = holder;
    const unlabelled = figure.kind === 'code' || (figure.kind === 'count' && !figure.noun && !statement.row);
    if (statement.source === undefined || unlabelled) return true;
    const rivals = evidence.all
      .filter(
        (other) =>
          other.statement.source !== undefined && other.figure.value !== figure.value && isRival(figure, other.figure),
      )
      .slice(0, MAX_RIVALS);
    // A reply that also gives the rival is comparing the two, so only the figure's own words can be trusted.
    const outdone = rivals.some((rival) =>
      prefers(rival, holder, stated.has(rival.figure.value) ? circles.slice(0, 1) : circles, evidence),
    );
    return !outdone && !isForAnotherCode(holder, rivals, circles, evidence);
  });
}

/** Those of `held` that a mention may be worked out from: a total for one visa cannot borrow a term from another's row. */
export function termsFor(mention: Mention, held: Held[], evidence: Evidence): Held[] {
  if (!circlesOf(mention, evidence).some((circle) => circle().some(isVisa))) return held;
  const said = [mention.sentence, ...mention.setting, ...evidence.question].map(({ folded }) => folded).join();
  return held.filter((term) => {
    if (term.statement.source === undefined || !isRival(mention.figure, term.figure)) return true;
    const visas = [...subjectOf(term, evidence).terms].filter(isVisa);
    return !visas.length || visas.some((visa) => said.includes(visa.slice(-3)));
  });
}
