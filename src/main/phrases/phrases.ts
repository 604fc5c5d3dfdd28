import type { GateResult } from '@shared/gate';
import type { Budgets } from '@shared/intent';
import type { GateRules } from '../agent/gate/gate';

export interface Phrases {
  /** The rules in force for a client, or the practice; `lists` stands in for the profile's choice of lists. */
  rulesFor(clientId: string | null, lists?: string[]): GateRules;
  /** The budgets that the client's profile, or else the practice's, sets by hand. */
  budgetsFor(clientId: string | null): Partial<Budgets>;
  /** Counts the phrases that fired in a reply that was shown. */
  countFirings(result: GateResult): void;
}

export function openPhrases(_parts: object): Phrases {
  return { rulesFor: () => ({}), budgetsFor: () => ({}), countFirings() {} };
}
