import type { FoundFigure } from '../../../text/figures/find';
import { fold } from '../../../text/normalise';
import { ancestorsOf } from '../pieces';
import { gistOfMessage } from '../question/wording';
import { type Claim, columnOf } from './claims';
import { sameUnit } from './equal';
import type { Evidence, Held } from './evidence';
import { isKey, type Label, labelOf, stretchAround } from './labels';

const MAX_RIVALS = 60;
const MAX_HOLDERS = 12;

const sameSort = (a: FoundFigure, b: FoundFigure) => sameUnit(a, b) || (a.kind === 'period' && b.kind === 'period');
const sameYearness = (a: FoundFigure, b: FoundFigure) => !a.dates || a.value < 3000 === b.value < 3000;
const isRival = (a: FoundFigure, b: FoundFigure) =>
  !b.loose && sameSort(a, b) && sameYearness(a, b) && a.kind === b.kind;
const othersIn = (figures: FoundFigure[], figure: FoundFigure) =>
  figures.filter((other) => other !== figure && isRival(figure, other));

const labelled = new WeakMap<Held, Label[]>();

/** What a source gives a figure for: its headings, and its clause or its row's other cells. */
function labelsOf(held: Held): Label[] {
  const { figure, statement } = held;
  const { folded, figures, heading, row, previous } = statement;
  const known = labelled.get(held);
  if (known) return known;
  const others = othersIn(figures, figure);
  const label = (text: string) => labelOf(text, (other) => isRival(figure, other));
  let labels: Label[];
  if (row) {
    let end = 0;
    labels = folded.split('|').flatMap((cell) => {
      const start = end;
      end += cell.length + 1;
      const within = (other: FoundFigure) => other.start >= start && other.start < end;
      return within(figure) || !others.some(within) ? [label(cell)] : [];
    });
  } else {
    labels = [label(stretchAround(folded, figure, others))];
    // "The 190 needs a nomination. It costs $4,770."
    if (![...label(folded)].some(isCode)) labels.push(new Set([...label(previous)].filter(isCode)));
  }
  labels.push(label(heading));
  labelled.set(held, labels);
  return labels;
}

const isCode = (term: string) => term.startsWith('#code');
const union = (labels: Label[]) => new Set(labels.flatMap((label) => [...label]));

/** What the reply gives a figure for, from the nearest words outwards. */
function circlesOf(claim: Claim, question: string): (() => Label)[] {
  const { figure, piece, beside, previous } = claim;
  const row = piece.kind === 'row';
  const texts = [
    () =>
      row ? `${piece.folded} | ${columnOf(claim)}` : stretchAround(piece.folded, figure, othersIn(beside, figure)),
    () => (row ? '' : piece.folded.slice(Math.max(0, figure.start - 300), figure.end + 300)),
    () =>
      [...ancestorsOf(piece), ...(previous && !row && !piece.marker ? [previous] : [])]
        .map(({ folded }) => folded)
        .join('\n'),
    () => fold(gistOfMessage(question)),
  ];
  const isValue = (other: FoundFigure) => isRival(figure, other) || other.text === figure.text;
  // Where a sentence gives several values, the words beyond a figure's own stretch are about the others.
  const shared = othersIn(beside, figure).length > 0;
  return texts.map((text, distance) => {
    let label: Label | undefined;
    return () =>
      (label ??= new Set([...labelOf(text(), isValue)].filter((term) => !shared || !distance || isKey(term))));
  });
}

/** Whether the nearest words that tell two figures apart all name the rival's subject. */
function prefers(rival: Held, holder: Held, circles: (() => Label)[], reach: number): boolean {
  const [ours, theirs] = [union(labelsOf(holder)), union(labelsOf(rival))];
  const parallel = rival.statement.row === holder.statement.row;
  for (const [distance, circle] of circles.slice(0, reach).entries()) {
    const said = circle();
    const forOurs = [...ours].filter((term) => said.has(term) && !theirs.has(term));
    const forTheirs = [...theirs].filter((term) => said.has(term) && !ours.has(term));
    // A key only counts against a figure that has another of its sort: visa 190 against visa 482.
    const keyed = forTheirs.some(
      (term) => isKey(term) && [...ours].some((own) => !theirs.has(own) && own.slice(0, 5) === term.slice(0, 5)),
    );
    if (keyed && !forOurs.some(isKey)) return true;
    if (forOurs.length) return false;
    const named = labelsOf(rival).some((label) => {
      const own = [...label].filter((term) => !ours.has(term));
      const hits = own.filter((term) => said.has(term)).length;
      return hits > 0 && (distance === 0 || rival.statement.row ? hits >= own.length / 2 : hits === own.length);
    });
    const distinct = [...ours].some((term) => !theirs.has(term));
    if (named && parallel && (distinct || (distance === 0 && rival.statement.row))) return true;
  }
  return false;
}

/** The reply names one visa, and the source gives the figure for another without a word of the first. */
function isForAnotherCode(holder: Held, rivals: Held[], circles: (() => Label)[]): boolean {
  const codesOf = (label: Label) => [...label].filter((term) => /^#code \d{3}$/.test(term));
  const ours = codesOf(union(labelsOf(holder)));
  const named = ours.length ? (circles.map((circle) => codesOf(circle())).find((codes) => codes.length) ?? []) : [];
  const { row, folded, heading, whole } = holder.statement;
  const scope = row ? `${heading} ${folded}` : whole;
  const weighed = (code: string) => rivals.some((rival) => union(labelsOf(rival)).has(code));
  return named.length > 0 && named.every((code) => !scope.includes(code.slice(-3)) && !weighed(code));
}

/** Those of the `holders` of a figure that give it for what the reply does, and not for something else. */
export function onSubject(
  claim: Claim,
  holders: Held[],
  evidence: Evidence,
  question: string,
  stated: Set<number>,
): Held[] {
  if (claim.figure.kind === 'code' || holders.length > MAX_HOLDERS) return holders;
  const circles = circlesOf(claim, question);
  return holders.filter((holder) => {
    const { figure, statement } = holder;
    if (
      statement.source === undefined ||
      figure.kind === 'code' ||
      (figure.kind === 'count' && !figure.noun && !statement.row)
    )
      return true;
    const rivals = evidence.all
      .filter(
        (other) =>
          other.statement.source !== undefined && other.figure.value !== figure.value && isRival(figure, other.figure),
      )
      .slice(0, MAX_RIVALS);
    // A reply that also gives the rival is comparing the two, so only the figure's own words can be trusted.
    const outdone = rivals.some((rival) =>
      prefers(rival, holder, circles, stated.has(rival.figure.value) ? 1 : circles.length),
    );
    return !outdone && !isForAnotherCode(holder, rivals, circles);
  });
}
