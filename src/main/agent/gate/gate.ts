import type { Figure, GateResult } from '@shared/gate';
import type { IntentType } from '@shared/intent';

/** A profile's checks and compiled phrases. */
export type GateRules = object;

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
  restored?: { start: number; end: number }[];
}

export function runGate(draft: string, { budget }: GateContext): GateResult {
  return { text: draft, checks: [], edits: [], figures: [], length: 0, budget, lists: [] };
}

export interface GateStream {
  /** Takes the draft's next piece. Returns all checked text so far, whenever a sentence was added to it. */
  push(piece: string): { text: string; figures: Figure[] } | undefined;
}

export function streamGate(_context: GateContext): GateStream {
  return { push: () => undefined };
}
