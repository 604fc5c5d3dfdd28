import type { CheckName, GateResult } from '@shared/gate';
import { fold } from '../../text/normalise';
import { type ActivePhrase, compileMatcher, type Matcher } from './redundancy/matcher';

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
