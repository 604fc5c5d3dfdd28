import { z } from 'zod';
import { faultReportSchema } from '../fault';
import { providerNameSchema } from '../providers';
import { command, nothing, query } from './call';

/** `this-run` when there is no keyring to keep it in. */
const keyHomeSchema = z.enum(['none', 'keychain', 'environment', 'this-run']);
export type KeyHome = z.infer<typeof keyHomeSchema>;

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
  key: keyHomeSchema,
});

const speedTrialSchema = z.object({
  model: z.string(),
  loadMs: z.number(),
  firstTextMs: z.number(),
  totalMs: z.number(),
  pace: z.enum(['quick', 'steady', 'slow']),
});
export type SpeedTrial = z.infer<typeof speedTrialSchema>;

const options = z.array(z.object({ id: z.string(), label: z.string() }));
const byProvider = z.object({ provider: providerNameSchema });
const withKey = z.object({ key: z.string().trim().max(500) });

export const modelCalls = {
  list: query(byProvider, listing),
  /** Tries the key, keeps it and allows its provider. An empty key forgets the one that is kept. */
  setKey: command(byProvider.extend(withKey.shape), keyHomeSchema),
  /** `list` for Ollama, with the models worth downloading, best for this machine first. */
  ollama: query(
    nothing,
    listing.extend({
      recommended: z.array(z.object({ name: z.string(), gigabytes: z.number(), fits: z.boolean() })),
      memoryBytes: z.number(),
    }),
  ),
  /** `list` and `setKey` for Claude. */
  claude: query(nothing, listing),
  setClaudeKey: command(withKey, keyHomeSchema),
  /** Reports `model-pull` progress, and resolves when the model is there. */
  pull: command(z.object({ name: z.string().min(1).max(200) }), nothing),
  cancelPull: command(nothing, nothing),
  /** The context of the chosen model, in tokens; null while it cannot be asked. */
  context: query(nothing, z.number().nullable()),
  /** Times the chosen model on a made-up question. A new trial ends the one before. */
  trial: query(nothing, speedTrialSchema),
  stopTrial: query(nothing, nothing),
  /** Perplexica's own models; null where it chooses for itself. */
  perplexica: query(nothing, z.object({ chat: options, embedding: options }).nullable()),
};
