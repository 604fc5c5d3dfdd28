import { withoutMarks } from '@shared/citations';
import { budgetLength } from '../../text/length';
import { fold } from '../../text/normalise';
import { hasWords } from '../../text/word-lists';
import { contentWords } from '../../text/words';
import { type GateCheck, say } from './check';
import type { GateContext } from './context';
import { courtesy } from './filler/clauses';
import { removeFiller } from './filler/filler';
import { type Piece, signals, speaks } from './pieces';

/** "Yes." may well answer two questions. */
const MIN_LENGTH = 4;

/** A sentence less what does not change its meaning. The point in 1.50 and the sign in $5 do. */
function gistOf(folded: string): string {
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
function removeRepeats(pieces: Piece[]): void {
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

const ONLY_FRAMING = /的?问题|情况|相关|方面/g;

function restates({ folded }: Piece, question: string): boolean {
  if (
    /\?\W*$/.test(folded.slice(-12)) &&
    gistOf(folded).replace(/^[#q问题]*|\?/g, '') === gistOf(question).replace(/^[问题q]*|\?/g, '')
  )
    return true;
  const rest = folded.replace(courtesy.restating, '');
  if (rest === folded || /(?:对吗|是吗|right|correct)\?\W*$/.test(rest)) return false;
  const asked = new Set(contentWords(question));
  const fromQuestion = (word: string) =>
    asked.has(word) || [...word].every((character) => /\P{ASCII}/u.test(character) && question.includes(character));
  // After a comma may come the answer, in the question's own words: 您问配偶能否工作，可以。
  if (/[,，;]/.test(rest.slice(2)) || /^ (?:for|to|us)\b/.test(rest)) return false;
  const words = contentWords(rest.replace(ONLY_FRAMING, ''));
  const added = words.filter((word) => !fromQuestion(word));
  return added.length < Math.min(2, words.length) && !added.some((word) => /\d/.test(word));
}

/** Drops an opening that only says the question again. Asking it back to make sure of it is no restatement. */
function removeRestatement(pieces: Piece[], { question, intent }: GateContext): void {
  const first = pieces.find(({ dropped }) => !dropped);
  if (!first || !question || intent === 'CLARIFICATION' || first.pinned || first.kind !== 'sentence') return;
  if (restates(first, fold(question)))
    first.dropped = { rule: 'restatement', check: 'redundancy', reason: say('restatement') };
}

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
