import { withoutMarks } from '@shared/citations';
import { fold } from '../../text/normalise';
import { hasWords } from '../../text/word-lists';
import { type Piece, piecesOf } from './pieces';
import { signals } from './signals';

const BOLD_LEVEL = 7;
const levelOf = ({ text }: Piece) => text.match(/^#+/)?.[0].length ?? BOLD_LEVEL;
const listOf = ({ marker, indent }: Piece) =>
  `${indent} ${marker.trim().replace(/\d+|\p{Script=Han}+/u, (n) => (/\d/.test(n) ? '1' : '一'))}`;

function leads(piece: Piece, previous?: Piece, next?: Piece): boolean {
  if (piece.kind === 'heading' || piece.kind === 'rule') return true;
  if (piece.kind === 'row') return !hasWords(piece.text) || (previous?.kind !== 'row' && piece.text.startsWith('|'));
  if (piece.kind !== 'sentence' || next?.line === piece.line) return false;
  return piece.text === '' || signals.leadsIn.test(withoutMarks(piece.folded.slice(-60)));
}

/** A draft's pieces, each tied to what introduces it. */
export function outline(text: string): Piece[] {
  const pieces = piecesOf(text, fold(text));
  let headings: Piece[] = [];
  let items: Piece[] = [];
  let lineStart: Piece | undefined;

  function parentOf(piece: Piece, previous?: Piece): Piece | undefined {
    if (piece.kind === 'heading') {
      headings = headings.filter((above) => levelOf(above) < levelOf(piece));
      return previous?.leads && previous.kind !== 'heading' ? previous : headings.at(-1);
    }
    if (piece.marker) {
      const at = items.findIndex((item) => listOf(item) === listOf(piece));
      const [sibling] = at < 0 ? [] : items.splice(at);
      if (sibling) return sibling.parent;
    } else if (piece.indent === 0 && !previous?.leads) items = [];
    if (previous?.leads) return previous;
    if (piece.kind === 'row' && previous?.kind === 'row') return previous.parent;
    return items.at(-1) ?? headings.at(-1);
  }

  for (const [at, piece] of pieces.entries()) {
    const previous = pieces[at - 1];
    piece.leads = leads(piece, previous, pieces[at + 1]);
    if (lineStart?.line === piece.line) {
      piece.parent = piece.marker ? lineStart : lineStart.parent;
      continue;
    }
    lineStart = piece;
    piece.parent = parentOf(piece, previous);
    if (piece.kind === 'heading') [headings, items] = [[...headings, piece], []];
    if (piece.marker) items.push(piece);
  }
  return pieces;
}
