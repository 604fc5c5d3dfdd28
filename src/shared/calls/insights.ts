import { z } from 'zod';
import { checkNameSchema } from '../gate';
import { intentTypeSchema, toolNameSchema } from '../intent';
import { outcomeSchema, stepKindSchema } from '../turn';
import { query } from './call';
import { ratingSchema } from './learning';

const periodSchema = z.object({
  from: z.number(),
  /** The first moment after it. */
  to: z.number(),
  intents: z.partialRecord(intentTypeSchema, z.number()),
  ratings: z.partialRecord(ratingSchema, z.number()),
  /** Characters that models wrote, and how many of them the gate removed. */
  drafted: z.number(),
  saved: z.number(),
});
export type Period = z.infer<typeof periodSchema>;

const overviewSchema = z.object({
  totals: z.object({
    turns: z.number(),
    drafted: z.number(),
    saved: z.number(),
    rated: z.number(),
    good: z.number(),
    notFound: z.number(),
    failed: z.number(),
  }),
  /** Days, or runs of days when there would be too many; oldest first. */
  periods: z.array(periodSchema),
  warnings: z.array(z.object({ check: checkNameSchema, turns: z.number() })),
  steps: z.array(z.object({ kind: stepKindSchema, turns: z.number(), meanMs: z.number() })),
  /** Questions that the library could not answer when last asked, most asked first. */
  unanswered: z.array(
    z.object({
      question: z.string(),
      times: z.number(),
      askedAt: z.number(),
      turnId: z.string(),
      conversationId: z.string(),
    }),
  ),
});
export type Overview = z.infer<typeof overviewSchema>;

const traceFilterSchema = z
  .object({
    from: z.number(),
    to: z.number(),
    intent: intentTypeSchema,
    tool: toolNameSchema,
    warning: checkNameSchema.or(z.literal('any')),
    rating: ratingSchema.or(z.enum(['any', 'none'])),
    outcome: outcomeSchema,
    /** Turns with such a step, slowest at it first. */
    step: stepKindSchema,
    /** Turns that the gate removed text from. */
    edited: z.literal(true),
    /** Words in the question, the reply, its correction or the name of a document that it was given. */
    text: z.string().trim().max(500),
  })
  .partial();
export type TraceFilter = z.infer<typeof traceFilterSchema>;

export const traceSchema = z.object({
  turnId: z.string(),
  conversationId: z.string(),
  client: z.string().nullable(),
  askedAt: z.number(),
  question: z.string(),
  intent: intentTypeSchema.nullable(),
  outcome: outcomeSchema,
  ms: z.number(),
  tools: z.array(z.string()),
  warnings: z.array(checkNameSchema),
  rating: ratingSchema.nullable(),
});
export type Trace = z.infer<typeof traceSchema>;

export const insightCalls = {
  /** The last `days` days, today included; null for all time. */
  overview: query(z.object({ days: z.number().int().min(1).max(3_660).nullable() }), overviewSchema),
  /** Finished turns across conversations, newest first. */
  traces: query(
    traceFilterSchema.extend({
      offset: z.number().int().min(0).default(0),
      limit: z.number().int().min(1).max(200).default(25),
    }),
    z.object({ traces: z.array(traceSchema), total: z.number() }),
  ),
};
