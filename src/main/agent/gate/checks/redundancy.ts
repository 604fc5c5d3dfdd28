import { hasWords } from '../../../text/word-lists';
import { type Piece, speaks } from '../pieces';
import { removeFiller } from '../redundancy/filler';
import { removeRepeats } from '../redundancy/repeats';
import { removeRestatement } from '../redundancy/restatement';
import { say } from '../wording';
import type { GateCheck } from './check';

/** A heading whose text all went goes too, and so does an emoji that only trailed removed words. */
function removeLeftovers(pieces: Piece[]): void {
  const emptied = new Map<Piece, boolean>();
  for (const [at, piece] of pieces.entries()) {
    const previous = pieces[at - 1];
    if (previous?.line === piece.line && !hasWords(piece.text)) piece.dropped ??= previous.dropped;
  }
  for (const piece of pieces.toReversed()) {
    if (piece.leads && emptied.get(piece) && !piece.pinned) {
      piece.dropped ??= { rule: 'empty-heading', check: 'redundancy', reason: say('empty-heading') };
    }
    if (piece.parent) emptied.set(piece.parent, Boolean(piece.dropped) && emptied.get(piece.parent) !== false);
  }
  for (const piece of pieces) while (piece.parent?.dropped) piece.parent = piece.parent.parent;
}

export const redundancy: GateCheck = {
  name: 'redundancy',

  remove(pieces, _text, context) {
    if (context.edit === false) return;
    removeFiller(pieces, context);
    removeRestatement(pieces, context);
    removeRepeats(pieces);
    removeLeftovers(pieces);
    if (context.unfinished || pieces.some((piece) => !piece.dropped && speaks(piece))) return;
    // A reply is never emptied: one that is all courtesy keeps its first sentence.
    const first = pieces.findIndex(speaks);
    for (const piece of first < 0 ? pieces : pieces.slice(0, first + 1)) piece.dropped = undefined;
  },

  report({ removals }, { edit }) {
    const count = removals.filter(({ check }) => check === 'redundancy').length;
    if (count) return { status: 'fixed', detail: say('filler-removed', { count }) };
    return { status: 'pass', detail: say(edit === false ? 'not-edited' : 'no-filler') };
  },
};
