import type { Figure } from '@shared/gate';
import { MAX_ENCLOSED } from '../../text/enclosures';
import { asksForDraft } from '../../text/question';
import type { GateContext } from './context';
import { editDraft } from './editing';
import { checkFigures } from './figures/verify';
import { headOf } from './length';
import { outline, piecesOf } from './pieces';

interface GateStream {
  /**
   * Takes the draft's next piece. Returns all checked text so far, whenever a sentence was added to it. A caller that
   * knows that the piece `endsSentence` saves the wait for the next one to begin.
   */
  push(piece: string, options?: { endsSentence: boolean }): { text: string; figures: Figure[] } | undefined;
}

const MAY_END_A_SENTENCE = /[\n.!?。！？]/;
const LOOKAHEAD = 60;
/** Enough of the next sentence to tell that it is one: a whole word, or two Chinese characters. */
const BEGUN = /[A-Za-z\d][^A-Za-z\d\]]|\p{Script=Han}{2}/u;
const CLOSED =
  /“[^“”]*”|「[^「」]*」|『[^『』]*』|《[^《》]*》|（[^（）]*）|【[^【】]*】|\([^()]*\)|\[[^[\]]*\]|"[^"]*"|`[^`]*`|\*\*.*?\*\*|(?<!\w)['‘].*?['’](?=\W)/g;
const OPENER = /[“「『《（【(["`]|\*\*|(?<!\w)['‘]/;
/** Past this many characters the draft is checked less often as it grows, which keeps the whole stream linear. */
const EAGER_UNTIL = 3000;

/** The length of the draft's start whose sentences no later text can change. */
function settledLength(draft: string): number {
  const lineStart = draft.lastIndexOf('\n') + 1;
  const line = draft.slice(lineStart);
  const masked = line.replace(CLOSED, (closed) => ' '.repeat(closed.length));
  const from = Math.max(0, line.length - MAX_ENCLOSED - 2);
  const opener = masked.slice(from).search(OPENER);
  const limit = opener < 0 ? draft.length : lineStart + from + opener;

  const pieces = piecesOf(draft, draft);
  const last = pieces.at(-1);
  const fenceOpen = last?.kind === 'code' && !/\n\s*(?:```|~~~)[`~]*$/.test(last.text);
  if (last && last.end < lineStart && !fenceOpen) return last.end;
  const begun = pieces.findLastIndex(
    (piece) => piece.start <= limit && (piece.start <= lineStart || BEGUN.test(piece.text)),
  );
  return pieces[begun - 1]?.end ?? 0;
}

/** Shows a draft as it is written, a checked sentence at a time. What `runGate` makes of the whole draft follows on. */
export function streamGate(given: GateContext): GateStream {
  const context = { ...given, unfinished: true };
  const trims = context.edit !== false && !context.rules.off.has('length');
  // A first line may turn out to be a letter's preamble or the letter itself.
  const byLine = asksForDraft(context.question);
  let draft = '';
  let checkedAt = 0;
  let settled = 0;
  let shown = '';
  let waiting = false;

  return {
    push(piece, options) {
      draft += piece;
      const due = draft.length < EAGER_UNTIL || draft.length > 1.1 * checkedAt;
      if (waiting || !due || !MAY_END_A_SENTENCE.test(draft.slice(-LOOKAHEAD - piece.length))) return undefined;
      if (byLine && (draft.match(/\S *\r?\n/g)?.length ?? 0) < 2) return undefined;
      checkedAt = draft.length;
      const length = settledLength(options?.endsSentence ? `${draft}\n` : draft);
      if (length <= settled) return undefined;
      settled = length;

      // What a last lead-in introduces may yet prove to be filler, and take the lead-in with it.
      const end = outline(draft.slice(0, settled)).findLast(({ leads }) => !leads)?.end ?? 0;
      const edited = editDraft(draft.slice(0, end), context);
      const head = trims ? headOf(edited.pieces, edited.text, context.budget) : edited.pieces;
      waiting = head.length < edited.pieces.length;
      // Words that went only for being last would come back if more followed them.
      const closing = edited.removals.some(({ closing }) => closing);
      const ready = closing ? head.filter((shownPiece) => shownPiece !== edited.pieces.at(-1)) : head;
      const text = edited.text.slice(0, ready.findLast(({ leads }) => !leads)?.end ?? 0);
      if (text.length <= shown.length) return undefined;
      shown = text;
      return {
        text,
        figures: checkFigures(edited.text, edited.pieces, context).filter(({ end }) => end <= text.length),
      };
    },
  };
}
