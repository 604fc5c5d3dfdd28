import type { IntentType } from '@shared/intent';
import type { Span } from '../../text/span';
import type { GateRules } from './rules';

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
