import type { Conversation } from '@shared/calls/conversations';
import type { Edit } from '@shared/gate';
import { defaultBudgets } from '@shared/intent';
import type { Setup } from '@shared/setup';
import type { Turn } from '@shared/turn';
import type { SettingsStore } from '../store/settings';

export interface Learning {
  /** The practice's set-up as it stands for this client: settings, learned budgets and the profile's budgets. */
  setupFor(clientId: string | null): Setup;
  /** How to answer the next question here: one way, or two in a side-by-side experiment, in the order to show them. */
  armsFor(conversation: Conversation): { setup: Setup; trial?: Turn['trial'] }[];
  /** The user put back what these edits removed. */
  noteRestored(turn: Turn, edits: Edit[]): void;
}

export function openLearning({ settings }: { settings: SettingsStore }): Learning {
  const setupFor = (): Setup => {
    const { model, promptStyle, gate, useExperience } = settings.get();
    return { model, promptStyle, gate, experience: useExperience, budgets: defaultBudgets };
  };
  return { setupFor, armsFor: () => [{ setup: setupFor() }], noteRestored() {} };
}
