import type { CheckName, GateResult } from '@shared/gate';
import type { IntentType } from '@shared/intent';
import { fold } from '../../text/normalise';
import type { Span } from '../../text/span';
import { type ActivePhrase, compileMatcher, type Matcher } from './filler/matcher';
import type { Piece } from './pieces';

export interface GateContext {
  question: string;
  intent: IntentType;
  budget: number;
  /** Without them, figures are unchecked and citation marks are left alone. */
  sources?: { number: number; text: string }[];
  /** The user's own earlier words and the client's profile: they support figures but have no citation mark. */
  known?: string[];
  rules: GateRules;
  /** False removes nothing but dangling citation marks; figures are still checked. */
  edit?: boolean;
  /** Ranges of the draft that the user put back, which no edit may remove. */
  restored?: Span[];
  /** More of the draft is to come. */
  unfinished?: boolean;
}

/** A profile's checks and compiled phrases. */
export interface GateRules {
  findPhrases: Matcher;
  off: ReadonlySet<CheckName>;
  /** Folded. */
  neverRemove: string[];
  lists: GateResult['lists'];
}

export function compileRules({
  phrases = [],
  off = [],
  neverRemove = [],
  lists = [],
}: {
  phrases?: ActivePhrase[];
  off?: CheckName[];
  neverRemove?: string[];
  lists?: GateResult['lists'];
}): GateRules {
  return { findPhrases: compileMatcher(phrases), off: new Set(off), neverRemove: neverRemove.map(fold), lists };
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
