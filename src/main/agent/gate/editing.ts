import { asksForDraft } from '../../text/question';
import { overlaps } from '../../text/span';
import type { GateCheck } from './check';
import { claims } from './claims';
import { completeness } from './completeness';
import { type GateContext, protectedIn } from './context';
import { figures } from './figures';
import { length } from './length';
import { outline, type Piece, type Removal, signals } from './pieces';
import { redundancy } from './redundancy';
import { relevance } from './relevance';
import { applyRemovals, disjoint, inDraft, removalsOf } from './removals';
import { tone } from './tone';

export const checks: GateCheck[] = [length, redundancy, relevance, completeness, tone, figures, claims];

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

/** Marks the pieces that no check may drop. */
function pin(pieces: Piece[], context: GateContext): void {
  markLetters(pieces, context.question);
  for (const piece of pieces) piece.pinned ||= protectedIn(piece, context).length > 0;
}

export interface Edited {
  draft: string;
  text: string;
  /** The pieces of `text`. */
  pieces: Piece[];
  removals: Removal[];
}

const MAX_PASSES = 12;

function decide(text: string, context: GateContext): Piece[] {
  const pieces = outline(text);
  pin(pieces, context);
  // Backwards, so that `length` measures what the others leave.
  for (const check of checks.toReversed()) {
    if (!context.rules.off.has(check.name)) check.remove?.(pieces, text, context);
  }
  return pieces;
}

/** One removal can lay bare another, so the checks run until none has more to remove: a second gating changes nothing. */
export function editDraft(draft: string, context: GateContext): Edited {
  let removals: Removal[] = [];
  let text = draft;
  let pieces = decide(text, context);
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const more = removalsOf(text, pieces);
    if (!more.length) break;
    removals = disjoint([...removals, ...inDraft(more, removals)]);
    text = applyRemovals(draft, removals);
    pieces = decide(text, context);
  }
  const { restored } = context;
  if (!restored?.length) return { draft, text, pieces, removals };
  removals = removals.filter((removal) => !restored.some((span) => overlaps(span, removal)));
  text = applyRemovals(draft, removals);
  return { draft, text, pieces: outline(text), removals };
}
