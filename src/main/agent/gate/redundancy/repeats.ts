import { withoutMarks } from '@shared/citations';
import { budgetLength } from '../../../text/length';
import type { Piece } from '../pieces';
import { signals } from '../signals';
import { say } from '../wording';
import { courtesy } from './courtesy';

/** "Yes." may well answer two questions. */
const MIN_LENGTH = 4;

/** A sentence less what does not change its meaning. The point in 1.50 and the sign in $5 do. */
export function gistOf(folded: string): string {
  return withoutMarks(folded)
    .replace(/[*_]/g, '')
    .replace(courtesy.recap, '')
    .replace(/(?<!\d)\.|\.(?!\d)|[\s,，、;:!。"“”]/g, '');
}

const pairsOf = (gist: string) => new Set(Array.from(gist.slice(1, 200), (_, at) => gist.slice(at, at + 2)));

/** Two sentences built alike about different things, such as "The applicant needs..." and "The partner needs...". */
function areParallel(a = '', b = ''): boolean {
  const [ours, theirs] = [pairsOf(a), pairsOf(b)];
  const shared = [...ours].filter((pair) => theirs.has(pair)).length;
  return a !== b && shared > 0 && shared >= 0.4 * Math.min(ours.size, theirs.size);
}

const CODE = /(?<![\d$£,.])\d{3}(?![\d,%]|\.\d)/g;

/** Drops a sentence that was already said of the same thing. Under another heading or visa it is news. */
export function removeRepeats(pieces: Piece[]): void {
  const seen = new Map<string, { piece: Piece; subject: string; after?: string }>();
  let subject = '';
  let after: string | undefined;
  for (const piece of pieces) {
    if (piece.dropped) continue;
    const gist = gistOf(piece.folded);
    subject = piece.folded.match(CODE)?.join() ?? subject;
    const earlier = seen.get(gist);
    const candidate =
      piece.kind === 'sentence' && !piece.leads && !piece.pinned && budgetLength(piece.text) >= MIN_LENGTH;
    if (earlier && candidate && (earlier.subject === subject || (!earlier.subject && !earlier.after))) {
      const sameSection = earlier.piece.parent === piece.parent || earlier.piece === piece.parent;
      const leans = signals.refersBack.test(piece.folded) || areParallel(earlier.after, after);
      const opensItem = piece.start < piece.body && /\d/.test(piece.marker) && after !== gist;
      if (sameSection && !opensItem && (after === gist || !leans)) {
        piece.dropped = { rule: 'repeat', check: 'redundancy', reason: say('repeat') };
        continue;
      }
    }
    seen.set(gist, { piece, subject, after });
    after = gist;
  }
}
