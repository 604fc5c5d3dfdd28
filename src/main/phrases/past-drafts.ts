import { intentTypeSchema } from '@shared/intent';
import { z } from 'zod';
import type { Database } from '../store/database';

const MAX_DRAFTS = 1000;

const draftRow = z.object({
  turnId: z.string(),
  clientId: z.string().nullable(),
  conversationId: z.string(),
  question: z.string(),
  intent: intentTypeSchema,
  budget: z.number(),
  draft: z.string(),
});
export type PastDraft = z.infer<typeof draftRow>;

/** What models wrote most recently, before the gate. Quotations and notices are never edited, so they are left out. */
export function pastDrafts(database: Database): PastDraft[] {
  const sql = `SELECT t.id AS turnId, client_id AS clientId, c.id AS conversationId, question, intent, draft,
      record ->> '$.reply.gate.budget' AS budget
    FROM turns t JOIN conversations c ON c.id = t.conversation_id
    WHERE removed_at IS NULL AND draft != '' AND intent IS NOT NULL AND record ->> '$.reply.voice' = 'model'
    ORDER BY position DESC LIMIT ?`;
  return database.all(draftRow, sql, MAX_DRAFTS);
}
