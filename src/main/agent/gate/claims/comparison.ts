// What an entailment model is blind to, and exact comparison is not: a swapped bound, may for must, a lost condition.
import type { Figure } from '@shared/gate';
import { type FoundFigure, findFigures } from '../../../text/figures/find';
import { fold } from '../../../text/normalise';
import { matchesOf } from '../../../text/span';
import { lettersNamed } from '../../../text/terms';
import { supports } from '../figures/equal';
import { cellsOf, type Line } from '../figures/evidence';
import { isRival } from '../figures/labels';
import type { Match, Matcher } from './matching';
import { plain, type Statement } from './statements';
import { boundOf, cues, denies, directionOf, everyCue } from './wording';

/** A statement as it is compared. Its figures' offsets are into `folded`. */
export interface Said extends Statement {
  folded: string;
  figures: (FoundFigure & { checked?: Figure; outdated?: boolean })[];
}

export interface Difference {
  kind: 'figure' | 'bound' | 'direction' | 'must' | 'may';
  line: Line;
  figure?: Figure;
}

/** The share of a statement's words that a line must hold for the two to be about one thing. */
export const ALIKE = 0.7;
const NO_YEARS = new Set<number>();

const same = (held: FoundFigure, said: FoundFigure) => supports(held, said, NO_YEARS);
const gistOf = (text: string) => fold(plain(text)).replace(/(?<!\d)\.|\.(?!\d)|[\s,，、;:!。"“”'|]/g, '');
const before = ({ folded }: Said, { start }: FoundFigure) => folded.slice(Math.max(0, start - 40), start);

/** An item says the same as its source only under the same lead-in, so a bare copy of one is left to the model. */
export function isWordForWord({ text }: Said, line: Line): boolean {
  const lead = line.isItem ? line.headings.findLast((heading) => /[:：]$/.test(heading.text)) : undefined;
  return gistOf(text) === gistOf(lead ? `${lead.text} ${plain(line.text)}` : line.text);
}

const visasIn = (figures: FoundFigure[]) =>
  figures.flatMap(({ kind, text }) => (kind === 'code' && /^\d{3}$/.test(text) ? text : []));

/** A page about one visa, with no word of the statement's, can neither back nor contradict it. Nor can a line on Class C, of Class B. */
export function isOfAnotherVisa({ figures, text, under }: Said, line: Line): boolean {
  const ours = [text, ...under].map(lettersNamed).find(({ length }) => length) ?? [];
  const theirs = [line, ...line.headings].flatMap((one) => lettersNamed(one.text));
  if (ours.length > 0 && theirs.length > 0 && !ours.some((letter) => theirs.includes(letter))) return true;
  const named =
    [figures, ...under.map((heading) => findFigures(heading))].map(visasIn).find(({ length }) => length) ?? [];
  if (!named.length || named.some((visa) => line.whole.includes(visa))) return false;
  return [line, ...line.headings].some((one) => visasIn(one.figures).length > 0);
}

/** Of a whole library's lines, those from documents that name the statement's class or category, if any does. */
export function ofItsKind({ text }: Said, matches: Match[]): Match[] {
  const letters = lettersNamed(text);
  const namesIt = ({ line }: Match) =>
    [line, ...line.headings].some((one) => lettersNamed(one.text).some((letter) => letters.includes(letter)));
  const documents = new Set(letters.length > 0 ? matches.filter(namesIt).map(({ line }) => line.document) : []);
  return documents.size > 0 ? matches.filter(({ line }) => documents.has(line.document)) : matches;
}

/** The figures that no source gives, less those that are denied ("not $90") or are the client's own ("her $70,000"). */
export function strayFigures(said: Said): Said['figures'] {
  return said.figures.filter(
    (figure) =>
      !cues.deniedFigure.test(before(said, figure)) &&
      (figure.outdated ||
        figure.checked?.status === 'unsupported' ||
        (figure.checked?.fromUser && figure.kind !== 'age' && !cues.personal.test(before(said, figure)))),
  );
}

/** Marks the figures that only sources out of force give, such as last year's fee. */
export function withOutdated(said: Said, matches: Match[]): Said {
  const isOutdated = (figure: Said['figures'][number]) => {
    const holders = matches.filter(({ line }) => line.figures.some((held) => same(held, figure)));
    return figure.checked?.status === 'supported' && holders.length > 0 && holders.every(({ line }) => line.standing);
  };
  return { ...said, figures: said.figures.map((figure) => ({ ...figure, outdated: isOutdated(figure) })) };
}

/** Whether the lines give each value that the statement has from the sources. Other lines' say nothing for these. */
export function holdsFigures(lines: Line[], { figures }: Said): boolean {
  // A bare number in a title is a visa's or a form's, and gives no fee.
  const held = lines.flatMap((line) => [
    ...line.figures,
    ...(line.previous?.figures ?? []),
    ...line.headings.flatMap(({ figures: own }) => own.filter(({ kind, noun }) => kind !== 'count' || noun)),
  ]);
  return figures.every(
    (figure) =>
      figure.checked?.status !== 'supported' ||
      figure.checked.isName ||
      figure.dates ||
      held.some((other) => same(other, figure)),
  );
}

/** Whether a line could speak for or against the statement's values: it gives one of their kind, or denies something. */
export function bearsOnValues(line: Line, { figures }: Said): boolean {
  const values = figures.filter(({ checked }) => checked?.status === 'supported' && !checked.isName);
  const hasRival = values.some((value) => line.figures.some((other) => isRival(value, other)));
  return values.length === 0 || hasRival || denies(line.folded, line.figures);
}

/** The best fitting line that gives another value in the place of a stray one. */
export function rivalFigure(said: Said, matches: Match[]): (Difference & Match) | undefined {
  const strays = strayFigures(said).filter(({ kind }) => kind !== 'code');
  const sound = said.figures.filter((figure) => !strays.includes(figure));
  const best = Math.max(...matches.map(({ share }) => share));
  for (const match of matches.toSorted((a, b) => b.share - a.share)) {
    if (match.share < best - 0.15) break;
    const unstated = match.line.figures.filter((held) => !sound.some((figure) => same(held, figure)));
    const stray = strays.find(
      (figure) =>
        unstated.some((held) => isRival(figure, held) && !same(held, figure)) &&
        // "You asked for 20 days" is within "up to 28 days", and does not contradict it.
        (figure.checked?.status === 'unsupported' ||
          !said.figures.some((other) => other !== figure && isRival(figure, other))),
    );
    if (stray) return { ...match, kind: 'figure', figure: stray.checked };
  }
  return undefined;
}

/** Bounds compare only then: "those over 45 cannot apply" agrees with "you must be under 45". */
export const deniesAlike = (said: Pick<Said, 'folded' | 'figures'>, line: Line) =>
  denies(said.folded, said.figures) === denies(line.folded, line.figures);

function figureTurned(said: Said, line: Line): Difference | undefined {
  for (const figure of said.figures) {
    const holders = line.figures.filter((held) => same(held, figure));
    const [bound, direction] = [boundOf(said.folded, figure), directionOf(said.folded, figure)];
    const otherBound = (held: FoundFigure) => {
      const theirs = boundOf(line.folded, held);
      if (!bound || !theirs) return false;
      // An age limit is the one place where "under 45" and "45 or under" are a whole year apart.
      return bound.side !== theirs.side || (figure.kind === 'age' && bound.strict === false && theirs.strict === true);
    };
    const otherWay = (held: FoundFigure) => direction && (directionOf(line.folded, held) ?? direction) !== direction;
    if (holders.length && holders.every(otherBound)) return { kind: 'bound', line, figure: figure.checked };
    if (holders.length && holders.every(otherWay)) return { kind: 'direction', line, figure: figure.checked };
  }
  return undefined;
}

/** A bound or a direction that is the other way round in each of the lines that give its figure. */
export function turnedIn(said: Said, lines: Line[]): Difference | undefined {
  const givesAFigure = (line: Line) =>
    said.figures.some((figure) => !figure.checked?.isName && line.figures.some((held) => same(held, figure)));
  const turns = lines
    .filter(givesAFigure)
    .map((line) => (deniesAlike(said, line) ? figureTurned(said, line) : undefined));
  return turns.every(Boolean) ? turns[0] : undefined;
}

/** How a statement differs from a line that it otherwise repeats. */
export function differenceFrom(said: Said, { line, share }: Match): Difference | undefined {
  const theirs = [...(line.isItem ? line.headings.slice(-1) : []), line].map(({ folded }) => folded).join(' ');
  if (share < ALIKE || !deniesAlike(said, line)) return undefined;
  const turned = figureTurned(said, line);
  if (turned || denies(said.folded, said.figures)) return turned;
  const force = (folded: string) => [cues.must.test(folded), cues.may.test(folded)].join();
  if (force(said.folded) === 'true,false' && force(theirs) === 'false,true' && !cues.restricts.test(theirs))
    return { kind: 'must', line };
  const optional = force(said.folded) === 'false,true' && !cues.restricts.test(said.folded) && !said.figures.length;
  return optional && force(theirs) === 'true,false' && share > 0.85 ? { kind: 'may', line } : undefined;
}

/** The words of a condition or an exception that a line attaches to its rule, and that the whole `reply` leaves out. */
export function conditionLost(said: Said, line: Line, reply: string, { shareOf }: Matcher): string | undefined {
  const figures = findFigures(reply, { loose: true });
  const lacksFigure = (words: string) =>
    findFigures(words).some((held) => held.kind !== 'code' && !figures.some((figure) => same(held, figure)));
  const isLost = (words: string) =>
    lacksFigure(words) || (shareOf(words, reply) < 0.5 && !cues.conditional.test(said.folded));

  // A column's condition binds only the figure under it.
  const cells = (line.row ? cellsOf(line.text) : []).map((cell) => {
    const [found] = matchesOf(fold(cell), everyCue.condition);
    const words = found && cell.slice(found.index, found.index + found[0].length).trim();
    const lost = words && (findFigures(words).length > 0 ? lacksFigure(words) : isLost(words));
    return { words, lost, figures: findFigures(cell.replace(words ?? '', '')) };
  });
  const values = said.figures.filter(({ checked }) => checked && !checked.isName);
  for (const figure of values) {
    const holders = cells.filter((cell) => cell.figures.some((held) => same(held, figure)));
    if (holders.length > 0 && holders.every(({ lost }) => lost)) return holders[0]?.words;
  }
  const ofColumns = cells.filter((cell) => cell.figures.some((held) => values.some((one) => isRival(one, held))));

  for (const { 0: found, index } of matchesOf(line.folded, everyCue.condition)) {
    const words = line.text.slice(index, index + found.length).trim();
    if (ofColumns.some((cell) => cell.words === words)) continue;
    const rule = line.text.slice(0, index) + line.text.slice(index + found.length);
    // In "6 months, or 60 days if she is abroad", the condition belongs to the other figure.
    const [otherCase] = /, or [^,]*$/.exec(line.folded.slice(0, index)) ?? [];
    if (otherCase && lacksFigure(otherCase)) continue;
    // A condition on one part of a long sentence does not bind a statement about another.
    if (shareOf(rule, said.text) >= 0.5 && shareOf(said.text, line.text) >= 0.5 && isLost(words)) return words;
  }
  const { next } = line;
  const excepted = next && cues.exception.test(next.folded) && shareOf(line.text, said.text) >= 0.5;
  return excepted && shareOf(next.text, reply) < 0.5 ? next.text : undefined;
}

/** The statement with each figure written as the excerpt writes it, since the model does not know that 12 months is a year. */
export function inTermsOf(lines: Line[], { text, figures }: Said): string {
  const held = lines.flatMap((line) => line.figures).filter(({ loose }) => !loose);
  return figures.reduceRight((rewritten, figure) => {
    const equals = held.filter((other) => other.unit && figure.unit && same(other, figure));
    const [other] = equals;
    const writtenAlike = equals.some(({ written }) => written === figure.written) && /\d/.test(figure.text);
    return !other || writtenAlike || (figure.loose && !figure.checked) || figure.opensRange
      ? rewritten
      : rewritten.slice(0, figure.start) + other.text + rewritten.slice(figure.end);
  }, text);
}
