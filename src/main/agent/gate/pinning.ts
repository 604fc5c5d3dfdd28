import { asksForDraft } from '../../text/question';
import type { Span } from '../../text/span';
import type { GateContext } from './context';
import type { Piece } from './pieces';
import { signals } from './signals';

/** A letter runs from its salutation, or from where the draft that was asked for begins, to the name under it. */
function markLetters(pieces: Piece[], question: string): void {
  const salutes = (piece: Piece, at: number) =>
    pieces[at - 1]?.line !== piece.line && signals.salutation.test(piece.folded.slice(0, 120));
  // A stream cannot wait long to see whether a salutation follows, so only the first line may be a preamble.
  const preamble = pieces.find(({ line, leads }) => line === 1 && leads);
  const salutesSoon = pieces.some((piece, at) => piece.line <= 2 && salutes(piece, at));
  const asked = !salutesSoon && asksForDraft(question) ? (preamble?.end ?? 0) : undefined;
  let lastLine = 0;
  let begun = false;
  for (const [at, piece] of pieces.entries()) {
    if (salutes(piece, at) || (!begun && asked !== undefined && piece.start >= asked))
      [lastLine, begun] = [Infinity, true];
    if (piece.line > lastLine) continue;
    piece.inLetter = piece.pinned = true;
    if (signals.signOff.test(piece.folded.slice(0, 40))) lastLine = piece.line + 1;
  }
}

/** Where a piece holds words that the profile never lets go. */
export function protectedIn(piece: Piece, { rules }: GateContext): Span[] {
  return rules.neverRemove.flatMap((words) => {
    const spans: Span[] = [];
    for (let at = piece.folded.indexOf(words); at >= 0; at = piece.folded.indexOf(words, at + words.length)) {
      spans.push({ start: at, end: at + words.length });
    }
    return spans;
  });
}

/** Marks the pieces that no check may drop. */
export function pin(pieces: Piece[], context: GateContext): void {
  markLetters(pieces, context.question);
  for (const piece of pieces) piece.pinned ||= protectedIn(piece, context).length > 0;
}
