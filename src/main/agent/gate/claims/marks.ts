import { marksIn } from '@shared/citations';
import type { AddedMark } from '@shared/gate';
import { languageOf } from '../../../text/language';
import type { Span } from '../../../text/span';
import { say } from '../check';
import type { Judged } from '../claims';
import type { Removal } from '../pieces';

/** A reply in which each mark has been earned. */
export interface Cited {
  text: string;
  /** The model's marks that went, as ranges of the text before. */
  removals: Removal[];
  addedMarks: AddedMark[];
  /** Where an offset into the text before now stands. A mark that was added just there comes before it. */
  shifted(offset: number): number;
}

interface Change extends Span {
  /** The sources to cite there; none for a mark that goes. */
  sources: number[];
  insteadOf: number[];
}

function changesTo({ said: { piece, cited, figures }, status, lines, alsoBacking = [] }: Judged): Change[] {
  if (status === 'unchecked' || (status === 'backed' && lines.length === 0)) return [];
  const backing = status === 'backed' ? [...new Set(lines.flatMap(({ source }) => source ?? []))] : [];
  const earned = (number: number) => backing.includes(number) || alsoBacking.includes(number);
  const marks = marksIn(piece.text);
  const going = marks.filter(({ numbers }) => !numbers.every(earned));
  const removals = going.map(({ start, end }) => {
    const takesSpace =
      piece.text[start - 1] === ' ' && !marks.some((next) => next.start === end && !going.includes(next));
    return { start: piece.body + start - Number(takesSpace), end: piece.body + end, sources: [], insteadOf: [] };
  });
  const staying = marks.filter((mark) => !going.includes(mark)).flatMap(({ numbers }) => numbers);
  // Beside a mark that is right for the words, a figure from another source needs its own.
  const givesAFigure = (number: number) => figures.some(({ checked }) => checked?.source === number && !checked.isName);
  const wanted = cited.some(earned)
    ? [...new Set([...cited.filter(earned), ...backing.filter(givesAFigure)])]
    : backing;
  const sources = wanted.filter((number) => !staying.includes(number));
  if (!sources.length) return removals;
  // In a table's row, it goes inside the last cell.
  const at = removals.at(-1)?.end ?? piece.body + piece.text.replace(/\s*\|$/, '').length;
  return [...removals, { start: at, end: at, sources, insteadOf: cited.filter((number) => !earned(number)) }];
}

/** Takes a mark from each sentence that its source does not back, and gives one to each backed sentence that has none. */
export function withEarnedMarks(before: string, judged: Judged[]): Cited {
  const space = languageOf(before) === 'zh' ? '' : ' ';
  const addedMarks: AddedMark[] = [];
  const removals: Removal[] = [];
  const shifts: { at: number; by: number }[] = [];
  let text = '';
  let from = 0;
  for (const { start, end, sources, insteadOf } of judged.flatMap(changesTo)) {
    text += before.slice(from, start);
    from = end;
    if (!sources.length) {
      const reason = say('citation-unearned', { mark: before.slice(start, end).trim() });
      removals.push({ rule: 'citation', check: 'claims', reason, start, end });
    } else if (!text.endsWith(']')) text += space;
    for (const source of sources) {
      addedMarks.push({ source, insteadOf, start: text.length, end: text.length + `[${source}]`.length });
      text += `[${source}]`;
    }
    shifts.push({ at: end, by: text.length - end });
  }
  const shifted = (offset: number) => offset + (shifts.findLast(({ at }) => at <= offset)?.by ?? 0);
  return { text: text + before.slice(from), removals, addedMarks, shifted };
}
