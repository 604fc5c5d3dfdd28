import { z } from 'zod';
import { historySchema, intentSchema, intentTypeSchema } from '../intent';
import { MAX_MESSAGE_CHARACTERS } from '../turn';
import { command, idSchema, nothing, query } from './call';

export const intentCalls = {
  classify: query(
    z.object({
      text: z.string().max(MAX_MESSAGE_CHARACTERS),
      history: historySchema.default([]),
      clientId: idSchema.nullable().default(null),
    }),
    intentSchema,
  ),
  /** Teaches the classifier that this turn's message, and those like it, are of another type. */
  correct: command(z.object({ turnId: idSchema, type: intentTypeSchema }), nothing),
};
