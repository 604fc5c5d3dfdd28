import type { Variant } from '@shared/calls/learning';
import { intentTypeSchema } from '@shared/intent';
import type { Setup } from '@shared/setup';
import type { LearnedBudgets } from './budgets/budgets';
import { varied } from './experiments/variants';
import type { LearningParts } from './parts';

/** The practice's set-up is spread over the settings, the learned budgets and the profiles. This reads and writes it. */
export function setupsIn({ settings, phrases }: LearningParts, budgets: LearnedBudgets) {
  return {
    /** As it stands for this client, under an experiment's arm if there is one. A profile's budgets come last, and win. */
    setupFor(clientId: string | null, variant: Variant = {}): Setup {
      const { model, promptStyle, gate, useExperience } = settings.get();
      const usual = { model, promptStyle, gate, experience: useExperience, budgets: budgets.current() };
      return varied(varied(usual, variant), { budgets: phrases.budgetsFor(clientId) });
    },
    adopt(variant: Variant): void {
      for (const intent of intentTypeSchema.options)
        if (variant.budgets?.[intent]) budgets.reset(intent, variant.budgets[intent]);
      if (variant.lists) phrases.setLists(variant.lists, null);
      const now = settings.get();
      const {
        model = now.model,
        promptStyle = now.promptStyle,
        gate = now.gate,
        experience = now.useExperience,
      } = variant;
      settings.update({ model, promptStyle, gate, useExperience: experience });
    },
  };
}
export type Setups = ReturnType<typeof setupsIn>;
