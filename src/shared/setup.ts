import { z } from 'zod';
import { budgetsSchema } from './intent';
import { MODEL_REF_FORMS, providerNames } from './providers';

export const modelRefSchema = z
  .string()
  .regex(new RegExp(`^(none|(${providerNames.join('|')}):\\S(.*\\S)?)$`), `expected ${MODEL_REF_FORMS}`);

/** Everything about how a turn is answered that an experiment can vary. */
export const setupSchema = z.object({
  model: modelRefSchema,
  promptStyle: z.enum(['direct', 'points']),
  budgets: budgetsSchema,
  /** Ids of the phrase lists to apply, in place of the profile's. */
  lists: z.array(z.string()).optional(),
  /** Off leaves the draft's words alone; figures are still checked. */
  gate: z.boolean(),
  experience: z.boolean(),
});
export type Setup = z.infer<typeof setupSchema>;
