import { z } from 'zod';

export const WORDS = 'words';

const ids = z.instanceof(Float64Array);
const floats = z.instanceof(Float32Array);
const limit = z.int().positive();
const job = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.object({ job: z.literal(name), ...shape });

/** What can be asked of one scope's tables. */
const jobSchema = z.discriminatedUnion('job', [
  job('open', {}),
  job('close', {}),
  job('refresh', {}),
  job('holding', { terms: z.array(z.string()), limit }),
  job('nearest', { embedder: z.string(), vector: floats, limit }),
  job('ids', { table: z.string() }),
  job('remove', { kind: z.enum(['words', 'vectors']), ids }),
  job('addWords', { ids, texts: z.array(z.string()) }),
  job('addVectors', { embedder: z.string(), ids, values: floats }),
  job('bytesHeld', {}),
  job('tidy', { settled: z.boolean() }),
]);
export type Job = z.infer<typeof jobSchema>;
export type Asked<Name extends Job['job']> = Extract<Job, { job: Name }>;

/** Null only asks whether the worker has started. */
export const requestSchema = z.object({ folder: z.string(), asked: jobSchema }).nullable();
