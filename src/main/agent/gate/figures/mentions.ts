import { type FoundFigure, findFigures } from '../../../text/figures/find';
import { ancestorsOf, type Piece } from '../pieces';
import { cellsOf } from './evidence';
import type { Worded } from './labels';

/** A figure in the reply, with offsets into its piece. */
export interface Mention {
  figure: FoundFigure;
  piece: Piece;
  /** Its piece, with the figures near it. */
  sentence: Worded;
  /** Its headings and lead-ins, and in prose the sentence before. */
  setting: Worded[];
  /** In a table, the name of its column. */
  column: string;
}

const ROW_NUMBERS = /^(?:#|no\.?|step|序号|步骤|)$/;
/** A block that names a programming language. One that names none may hold a letter or a table of fees. */
const PROGRAM = /^[`~]{3,9}(?!text|txt|plain|markdown|md|csv|email)[a-z]/;
const MAX_LIST_LENGTH = 10;
const NEIGHBOURS = 20;

/** A figure that only describes the reply's own layout: a row's number, or the 3 of "3 steps:". */
function isLayout({ figure, piece, column }: Mention): boolean {
  if (figure.kind !== 'count' || figure.unit || figure.value > MAX_LIST_LENGTH) return false;
  return piece.kind === 'row' ? figure.start <= 2 && ROW_NUMBERS.test(column) : Boolean(piece.leads && figure.noun);
}

function columnOf(piece: Piece, figure: FoundFigure): string {
  const header =
    piece.kind === 'row' && figure.start < 2000 ? ancestorsOf(piece).findLast(({ kind }) => kind === 'row') : undefined;
  return header ? (cellsOf(header.folded)[cellsOf(`${piece.text.slice(0, figure.start)}x`).length - 1] ?? '') : '';
}

export function mentionsOf(text: string, pieces: Piece[]): Mention[] {
  const waiting = findFigures(text, { loose: true }).reverse();
  const worded = new Map<Piece | undefined, Worded>();
  return pieces.flatMap((piece, at) => {
    const figures: FoundFigure[] = [];
    for (let next = waiting.at(-1); next && next.start < piece.end; next = waiting.at(-1)) {
      waiting.pop();
      next.start -= piece.body;
      next.end -= piece.body;
      if (next.start >= 0 && !PROGRAM.test(piece.folded)) figures.push(next);
    }
    const { folded } = piece;
    worded.set(piece, { folded, figures: figures.slice(0, NEIGHBOURS) });
    const before = piece.kind === 'row' || piece.marker ? undefined : pieces[at - 1];
    const setting = [...ancestorsOf(piece), before].flatMap((other) => worded.get(other) ?? []);
    return figures
      .map((figure, rank) => {
        const sentence = { folded, figures: figures.slice(Math.max(0, rank - NEIGHBOURS), rank + NEIGHBOURS) };
        return { figure, piece, sentence, setting, column: columnOf(piece, figure) };
      })
      .filter((mention) => !isLayout(mention));
  });
}
