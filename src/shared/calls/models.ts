import { z } from 'zod';
import { faultReportSchema } from '../fault';
import { command, nothing, query } from './call';

const listing = z.object({
  models: z.array(
    z.object({
      ref: z.string(),
      name: z.string(),
      bytes: z.number().optional(),
      remote: z.boolean(),
      embedding: z.boolean(),
    }),
  ),
  /** Why there are none, and the remedy. */
  fault: faultReportSchema.optional(),
});

/** `this-run` when there is no keyring to keep it in. */
const keyHomeSchema = z.enum(['none', 'keychain', 'environment', 'this-run']);
export type KeyHome = z.infer<typeof keyHomeSchema>;

export const modelCalls = {
  ollama: query(
    nothing,
    listing.extend({ recommended: z.array(z.object({ name: z.string(), gigabytes: z.number() })) }),
  ),
  claude: query(nothing, listing.extend({ key: keyHomeSchema })),
  /** Reports `model-pull` progress, and resolves when the model is there. */
  pull: command(z.object({ name: z.string().min(1).max(200) }), nothing),
  cancelPull: command(nothing, nothing),
  /** Tries the key, keeps it and allows Claude. An empty key forgets the one that is kept. */
  setClaudeKey: command(z.object({ key: z.string().trim().max(500) }), keyHomeSchema),
};
