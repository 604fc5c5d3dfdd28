import { type FoundFigure, findFigures } from '../../../text/figures/find';
import { ancestorsOf, type Piece } from '../pieces';
import { cellsOf } from './evidence';

/** A figure in the reply, with offsets into its piece. */
export interface Claim {
  figure: FoundFigure;
  piece: Piece;
  /** The figures of its piece, itself among them. */
  beside: FoundFigure[];
  previous?: Piece;
}

export function claimsOf(pieces: Piece[]): Claim[] {
  return pieces.flatMap((piece, at) => {
    // A heading's own number, and a table's column of row numbers, count nothing.
    const numbering = piece.kind === 'row' ? /^\| ?\d ?\|/.exec(piece.text)?.[0].length : 0;
    const beside = findFigures(piece.text, { loose: true }).filter(({ start }) => start >= (numbering ?? 0));
    return beside.map((figure) => ({ figure, piece, beside, previous: pieces[at - 1] }));
  });
}

/** The name of the column that a figure in a table stands in. */
export function columnOf({ figure, piece }: Claim): string {
  const header = ancestorsOf(piece).findLast(({ kind }) => kind === 'row');
  const column = cellsOf(`${piece.text.slice(0, figure.start)}x`).length - 1;
  return cellsOf(header?.folded ?? '')[column] ?? '';
}
