import { overlaps } from '../../text/span';
import { checks } from './checks';
import type { GateContext } from './context';
import { outline } from './outline';
import type { Piece, Removal } from './pieces';
import { pin } from './pinning';
import { applyRemovals, disjoint, inDraft, removalsOf } from './removals';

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
