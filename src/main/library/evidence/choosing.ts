import type { Source } from '@shared/turn';
import { type Candidate, titleOf } from './candidates';
import type { Line } from './lines';
import { reads } from './patterns';
import type { Ranked } from './ranking';

/** How many lines to keep, and how far below the best one's score they may be. */
const BREADTHS = { fact: { lines: 3, margin: 1.8 }, topic: { lines: 10, margin: 5 } };
export type Breadth = keyof typeof BREADTHS;

export function bestOf(ranked: Ranked[], breadth: Breadth): Ranked[] {
  const { lines, margin } = BREADTHS[breadth];
  const [best] = ranked;
  if (!best) return [];
  // A small model cannot be trusted to prefer the fee in force, so it never sees the old one unasked.
  const current = ranked.filter(({ signs }) => !signs.outOfForce || best.signs.outOfForce);
  return current.filter(({ score }) => score >= best.score - margin).slice(0, lines);
}

/** A line with what it cannot be read without: the sentence that its "it" points to, and an exception that follows. */
function withNeighbours({ line, lines, subject }: Candidate): Line[] {
  const at = lines.indexOf(line);
  const [before, after] = [lines[at - 1], lines[at + 1]];
  const needsBefore = (!subject && reads(line.text, 'refersBack')) || reads(line.text, 'exception');
  const sameSection = (other?: Line): other is Line => other !== undefined && other.under === line.under;
  return [
    ...(sameSection(before) && needsBefore ? [before] : []),
    line,
    ...(sameSection(after) && reads(after.text, 'exception') ? [after] : []),
  ];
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
