import { z } from 'zod';
import { wordingSchema } from '../wording';
import { command, nothing, query } from './call';

const findingSchema = z.object({
  /** `warn` works, less well than it could; `fail` does not work. */
  status: z.enum(['ok', 'warn', 'fail']),
  detail: wordingSchema,
  remedy: wordingSchema.optional(),
});
export type Finding = z.infer<typeof findingSchema>;

const healthCheckSchema = findingSchema.extend({
  name: z.enum(['store', 'index', 'embedder', 'model', 'folder', 'backups', 'checker']),
});
export type HealthCheck = z.infer<typeof healthCheckSchema>;

export const healthCalls = {
  check: query(nothing, z.array(healthCheckSchema)),
  /** Builds the search index afresh from the store. */
  repairIndex: command(nothing, nothing),
};
