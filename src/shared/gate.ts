import { z } from 'zod';
import { wordingSchema } from './wording';

export const checkNameSchema = z.enum(['length', 'redundancy', 'relevance', 'completeness', 'tone', 'figures']);
export type CheckName = z.infer<typeof checkNameSchema>;

const checkSchema = z.object({
  name: checkNameSchema,
  status: z.enum(['pass', 'fixed', 'warn']),
  detail: wordingSchema,
});
export type Check = z.infer<typeof checkSchema>;

/** A removal, with offsets into the draft. */
const editSchema = z.object({
  rule: z.string(),
  start: z.number(),
  end: z.number(),
  check: checkNameSchema,
  reason: wordingSchema,
  phraseId: z.string().optional(),
});
export type Edit = z.infer<typeof editSchema>;

/** A figure in the reply, with offsets into the gated text. */
export const figureSchema = z.object({
  text: z.string(),
  status: z.enum(['supported', 'derived', 'unsupported', 'unchecked']),
  start: z.number(),
  end: z.number(),
  /** The citation number of the source that holds it. */
  source: z.number().optional(),
  working: z.string().optional(),
});
export type Figure = z.infer<typeof figureSchema>;

export const gateResultSchema = z.object({
  text: z.string(),
  checks: z.array(checkSchema),
  edits: z.array(editSchema),
  figures: z.array(figureSchema),
  length: z.number(),
  budget: z.number(),
  /** The phrase lists that were in force. */
  lists: z.array(z.object({ name: z.string(), version: z.number() })),
});
export type GateResult = z.infer<typeof gateResultSchema>;
