import type { FaultReport } from '@shared/fault';
import type { CheckName, GateResult } from '@shared/gate';
import type { IntentType } from '@shared/intent';
import type { Source } from '@shared/turn';
import { fold } from '../../text/normalise';
import type { Span } from '../../text/span';
import type { Translate } from '../../text/translate';
import type { Asked, Told, Verdict } from './claims/verdict';
import { type ActivePhrase, compileMatcher, type Matcher } from './filler/matcher';
import type { Piece } from './pieces';

export type GateSource = Pick<Source, 'number' | 'text'> &
  Partial<Pick<Source, 'origin' | 'document' | 'location' | 'effectiveFrom' | 'standing'>>;

/** What the models made of a reply, worked out before the gate runs. */
export interface ModelScores {
  of(asked: Asked): Told;
  /** Why the entailment model read nothing, or stopped. */
  fault?: FaultReport;
  /** A chat model's verdicts on doubtful statements, by where each starts. */
  settled?: ReadonlyMap<number, Verdict>;
  translate?: Translate;
}

export interface GateContext {
  question: string;
  intent: IntentType;
  budget: number;
  /** Without them, figures are unchecked and citation marks are left alone. */
  sources?: GateSource[];
  /** The user's own earlier words and the client's profile: a figure from them is neither marked nor vouched for. */
  known?: string[];
  rules: GateRules;
  /** False removes nothing but dangling citation marks; figures are still checked. */
  edit?: boolean;
  /** The draft is the sources' own words, so no figure in it can be under the wrong subject. */
  verbatim?: boolean;
  /** Ranges of the draft that the user put back, which no edit may remove. */
  restored?: Span[];
  /** Without them no statement is checked, as befits a quotation. `checkReply` supplies them. */
  scores?: ModelScores;
  /** Adds, corrects and removes citation marks, so that each stands on a sentence that its source backs. */
  cite?: boolean;
  /** The sources were searched for afterwards. They must back more plainly, and one that is not in force backs nothing. */
  searched?: boolean;
  /** Only the statement that starts here is checked. */
  only?: number;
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
