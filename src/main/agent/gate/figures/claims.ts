import { type FoundFigure, findFigures } from '../../../text/figures/find';
import { ancestorsOf, type Piece } from '../pieces';
import { cellsOf } from './evidence';

/** A figure in the reply, with offsets into its piece. */
export interface Claim {
  figure: FoundFigure;
  piece: Piece;
  /** The figures near it in its piece, itself among them. */
  beside: FoundFigure[];
  previous?: Piece;
}

const ROW_NUMBERS = /^(?:#|no\.?|step|序号|步骤|)$/;
const MAX_LIST_LENGTH = 10;

/** A figure that only describes the reply's own layout: a row's number, or the 3 of "3 steps:". */
function isLayout(claim: Claim): boolean {
  const { figure, piece } = claim;
  if (figure.kind !== 'count' || figure.unit || figure.value > MAX_LIST_LENGTH) return false;
  return piece.kind === 'row'
    ? figure.start <= 2 && ROW_NUMBERS.test(columnOf(claim))
    : Boolean(piece.leads && figure.noun);
}

export function claimsOf(text: string, pieces: Piece[]): Claim[] {
  const figures = findFigures(text, { loose: true }).reverse();
  return pieces.flatMap((piece, at) => {
    const beside: FoundFigure[] = [];
    for (let next = figures.at(-1); next && next.start < piece.end; next = figures.at(-1)) {
      figures.pop();
      if (next.start >= piece.body)
        beside.push({ ...next, start: next.start - piece.body, end: next.end - piece.body });
    }
    return beside
      .map((figure, rank) => ({
        figure,
        piece,
        beside: beside.slice(Math.max(0, rank - 20), rank + 20),
        previous: pieces[at - 1],
      }))
      .filter((claim) => !isLayout(claim));
  });
}

/** The name of the column that a figure in a table stands in. */
export function columnOf({ figure, piece }: Claim): string {
  const header = ancestorsOf(piece).findLast(({ kind }) => kind === 'row');
  const column = cellsOf(`${piece.text.slice(0, figure.start)}x`).length - 1;
  return cellsOf(header?.folded ?? '')[column] ?? '';
}
