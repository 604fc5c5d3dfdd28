import { grouped } from '../grouped';
import { numberedHeadingLevel } from '../headings';
import { endsSentence, joinLines, LIST_MARKER, widthOf } from '../lines';
import { alignedTable } from './aligned-tables';
import { regionsOf } from './columns';
import {
  type Fragment,
  isAddress,
  isClauseNumber,
  type Line,
  least,
  linesOf,
  median,
  most,
  type Piece,
} from './fragment';

/** Stands where a line ended in a hyphen, until the whole document shows whether the word has one. */
export const BROKEN_WORD = '\u00ad';

export const joinWrapped = (lines: string[]) =>
  joinLines(
    lines.map((line, index) =>
      /^\p{Ll}/u.test(lines[index + 1] ?? '') && !/\/\S*$/.test(line)
        ? line.replace(/(?<=\p{L})-$/u, BROKEN_WORD)
        : line,
    ),
  ).replaceAll(`${BROKEN_WORD} `, BROKEN_WORD);

const LABELLED = /^[\p{L} ]{2,20}(?:：|: )/u;

export const sameSize = (a: number, b: number) => Math.abs(a - b) < 0.12 * Math.max(a, b);

function regionPieces(lines: Line[]): Piece[] {
  const prose = lines.filter(({ rows }) => !rows);
  const [margin, edge] = [least(prose.map(({ left }) => left)), most(prose.map(({ right }) => right))];
  const steps = prose.slice(1).map((line, index) => (line.y - (prose[index]?.y ?? 0)) / line.size);

  /** Whether a line ended only because the next word would not fit. */
  function isFull(line: Line, next?: Line): boolean {
    const word = next?.text.match(/^[!-~]+/)?.[0] ?? 'word';
    return widthOf(line.text) > 14 && edge - line.right < (0.6 * word.length + 2.5) * line.size;
  }
  const wraps = steps.flatMap((step, index) => {
    const line = prose[index] as Line;
    return step < 2.8 && isFull(line) && !endsSentence(line.text) ? { step, size: Math.round(line.size) } : [];
  });
  const usualStep = (some: typeof wraps) => median(some.map(({ step }) => step));
  const leadings = new Map([...grouped(wraps, ({ size }) => size)].map(([size, some]) => [size, usualStep(some)]));
  const usual = usualStep(wraps) || 1.3;

  function continues(paragraph: Line[], line: Line): boolean {
    const last = paragraph.at(-1) as Line;
    const step = (line.y - last.y) / Math.max(line.size, paragraph[0]?.size ?? 0);
    // A printed link may fill a line in its own smaller type.
    const inLink =
      /\((https?:|\/|#)[^\s)]*$/.test(
        paragraph
          .slice(-4)
          .map(({ text }) => text)
          .join(''),
      ) || /^\((https?:|\/|#)/.test(line.text);
    if (inLink && step < 1.9) return true;
    const size = isAddress(last.text) ? (paragraph[0]?.size ?? 0) : last.size;
    const midSentence = !/[.!?:;。！？：；]["”)）]?$/.test(last.text);
    if (
      / … \S+$/.test(last.text) ||
      !sameSize(size, line.size) ||
      step > Math.max(1.45, 1.2 * usual, Math.min(1.7, 1.1 * (leadings.get(Math.round(size)) ?? 0)))
    )
      return false;
    if (
      LIST_MARKER.test(line.text) &&
      !(midSentence && isFull(last) && /^[-–—]/.test(line.text) && !LIST_MARKER.test(paragraph[0]?.text ?? ''))
    )
      return false;
    if (numberedHeadingLevel(line.text) || (numberedHeadingLevel(last.text) && !isFull(last))) return false;
    if (!midSentence && /^\S+ \P{Ll}/u.test(line.text) && isClauseNumber(line.text.split(' ')[0] ?? '')) return false;
    if (midSentence && /^\p{Ll}/u.test(line.text)) return true;
    if (/[☐☑☒□]$/.test(last.text)) return false;
    if (LABELLED.test(last.text) && LABELLED.test(line.text)) return false;
    if (last.bold !== line.bold && !(isFull(last, line) && midSentence)) return false;
    const indented = line.left > last.left + 0.8 * line.size && !LIST_MARKER.test(last.text);
    const centred =
      last.left > margin + line.size &&
      Math.abs(last.left + last.right - line.left - line.right) < line.size &&
      last.left !== line.left;
    return (centred && midSentence) || (isFull(last, line) && (midSentence || !indented));
  }

  const pieces: Piece[] = [];
  let paragraph: Line[] = [];
  function endParagraph(): void {
    const [first, last] = [paragraph[0], paragraph.at(-1)];
    if (first && last)
      pieces.push({
        text: joinWrapped(paragraph.map(({ text }) => text)),
        size: first.size,
        ocr: paragraph.some(({ ocr }) => ocr),
        bold: paragraph.every(({ bold }) => bold),
        indent: (first.left - margin) / first.size,
        runsOn: last === lines.at(-1) && isFull(last) && !endsSentence(last.text),
      });
    paragraph = [];
  }

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const table = line.rows ? { rows: line.rows, length: 1 } : line.cells.length > 1 && alignedTable(lines, index);
    if (table || (paragraph.length && !continues(paragraph, line))) endParagraph();
    if (table) {
      pieces.push({ rows: table.rows, ocr: line.ocr });
      index += table.length - 1;
    } else paragraph.push(line);
  }
  endParagraph();
  return pieces;
}

/** A page's paragraphs and tables, in reading order. */
export const piecesOf = (fragments: Fragment[]) =>
  regionsOf(fragments).flatMap((region) => regionPieces(linesOf(region)));
