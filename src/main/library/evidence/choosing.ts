import type { Source } from '@shared/turn';
import { findFigures } from '../../text/figures/find';
import { type Candidate, titleOf } from './candidates';
import { gapsIn } from './judging';
import { isRow, type Line } from './lines';
import { holds, type Need } from './need';
import { reads } from './patterns';
import type { Ranked } from './ranking';

/** How many lines to keep, and how far below the best one's score they may be. */
const BREADTHS = { fact: { lines: 3, margin: 1.8 }, topic: { lines: 10, margin: 5 } };
const COMPLEMENT_MARGIN = 4;
export type Breadth = keyof typeof BREADTHS;

export function bestOf(ranked: Ranked[], need: Need, breadth: Breadth): Ranked[] {
  const { lines, margin } = BREADTHS[breadth];
  const [best] = ranked;
  if (!best) return [];
  // A small model cannot be trusted to prefer the fee in force, so it never sees the old one unasked.
  const current = ranked.filter(({ signs }) => !signs.outOfForce || best.signs.outOfForce);
  const near = current.filter(({ score }) => score >= best.score - margin).slice(0, lines);

  // "Our fee and the state's charge" needs a second line for the words that the first leaves open.
  const open = gapsIn(best, need).filter((gap) => near.every(({ terms }) => holds(terms, gap) < 0.5));
  const complement = current.find(
    ({ terms, signs, score }) =>
      score >= best.score - COMPLEMENT_MARGIN &&
      signs.figure >= 0 &&
      signs.namesLacking === 0 &&
      !signs.otherRow &&
      open.some((gap) => holds(terms, gap) > 0.5),
  );
  return complement ? [...near, complement] : near;
}

const measuresIn = ({ text }: Line) =>
  findFigures(text).flatMap(({ kind, unit }) => (unit && kind !== 'code' ? [unit] : []));

/** The next sentence is an exception, or gives the same measure for another case: "In the north it is $54,000." */
function qualifies(next: Line, line: Line): boolean {
  if (isRow(next)) return false;
  const measures = measuresIn(line);
  return (
    reads(next.text, 'exception') ||
    (next.start - line.end < 2 && measuresIn(next).some((unit) => measures.includes(unit)))
  );
}

/** A line with what it cannot be read without: the sentence that it qualifies or points back to, and those that qualify it. */
function withNeighbours({ line, lines, subject }: Candidate): Line[] {
  const section = lines.filter(({ under }) => under === line.under);
  const at = section.indexOf(line);
  const [before, after] = [section[at - 1], section[at + 1]];
  const needsBefore = before && (qualifies(line, before) || (!subject && reads(line.text, 'refersBack')));
  const kept = [...(needsBefore ? [before] : []), line, ...(after && qualifies(after, line) ? [after] : [])];
  for (const next of section.slice(section.indexOf(kept.at(-1) ?? line) + 1)) {
    if (isRow(next) || !reads(next.text, 'exception')) break;
    kept.push(next);
  }
  return kept;
}

/** One finding for each section that the chosen lines come from, with its lines in reading order under its title. */
export function findingsOf(
  chosen: Candidate[],
  describe: (hit: Candidate['hit']) => string[],
): Omit<Source, 'number'>[] {
  const sectionOf = ({ hit, line }: Candidate) => `${hit.passageId} ${line.under}`;
  const firsts = chosen.filter(
    (candidate, i) => chosen.findIndex((other) => sectionOf(other) === sectionOf(candidate)) === i,
  );
  return firsts.map((first) => {
    const all = chosen.filter((candidate) => sectionOf(candidate) === sectionOf(first)).flatMap(withNeighbours);
    const lines = [...new Map(all.map((line) => [line.start, line])).values()].sort((a, b) => a.start - b.start);
    const { text: passage, score: _, ...hit } = first.hit;
    const headings = first.line.under ? [...hit.place.headings, first.line.under] : hit.place.headings;
    const place = { ...hit.place, headings };
    const title = [titleOf({ ...first.hit, place }), ...describe(first.hit)].join(', ');
    const quote = passage.slice(lines[0]?.start, lines.at(-1)?.end);
    return { ...hit, place, origin: 'library', quote, text: [title, ...lines.map(({ text }) => text)].join('\n') };
  });
}
