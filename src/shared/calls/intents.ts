import { z } from 'zod';
import { historySchema, intentSchema, intentTypeSchema } from '../intent';
import { MAX_MESSAGE_CHARACTERS, turnSchema } from '../turn';
import { byId, command, idSchema, nothing, query } from './call';

export const correctionSchema = z.object({
  id: z.string(),
  text: z.string(),
  type: intentTypeSchema,
  was: intentTypeSchema,
  correctedAt: z.number(),
  /** The name of the client in whose file it was made. */
  client: z.string().nullable(),
});
export type Correction = z.infer<typeof correctionSchema>;

const messageSchema = z.object({
  text: z.string().max(MAX_MESSAGE_CHARACTERS),
  history: historySchema.max(2_000).default([]),
  clientId: idSchema.nullable().default(null),
});

export const intentCalls = {
  classify: query(messageSchema, intentSchema),
  /** Answers a message as a conversation would, but stores nothing. */
  rehearse: query(messageSchema, turnSchema),
  /** Teaches the classifier that this turn's message, and those like it, are of another type. */
  correct: command(z.object({ turnId: idSchema, type: intentTypeSchema }), nothing),
  /** Newest first. */
  corrections: query(nothing, z.array(correctionSchema)),
  undoCorrection: command(byId, nothing),
};
