import { z } from 'zod';
import { wordingSchema } from './wording';

export const intentTypeSchema = z.enum([
  'SIMPLE_QUERY',
  'DEEP_CONSULTATION',
  'ACTION_NEEDED',
  'CHAT',
  'CLARIFICATION',
  'CONFIRMATION',
]);
export type IntentType = z.infer<typeof intentTypeSchema>;

export const budgetsSchema = z.record(intentTypeSchema, z.number().positive());
export type Budgets = z.infer<typeof budgetsSchema>;

export const defaultBudgets: Budgets = {
  SIMPLE_QUERY: 300,
  DEEP_CONSULTATION: 800,
  ACTION_NEEDED: 500,
  CHAT: 100,
  CLARIFICATION: 150,
  CONFIRMATION: 200,
};

export const toolNameSchema = z.enum([
  'search_library',
  'list_documents',
  'outline_document',
  'read_document',
  'query_table',
  'compare_documents',
  'recall_experience',
  'search_outside',
  'calculate',
  'work_out_date',
  'score_points',
  'read_client_file',
  'save_note',
  'save_profile_fact',
  'save_deadline',
]);
export type ToolName = z.infer<typeof toolNameSchema>;

export const historySchema = z.array(z.object({ role: z.enum(['user', 'assistant']), text: z.string() }));
export type History = z.infer<typeof historySchema>;

export const intentSchema = z.object({
  type: intentTypeSchema,
  maxResponseLength: z.number(),
  needsTools: z.boolean(),
  isFollowUp: z.boolean(),
  entities: z.object({ visa: z.array(z.string()).optional(), occupation: z.array(z.string()).optional() }),
  recommendedTools: z.array(toolNameSchema),
  confidence: z.number(),
  reasons: z.array(wordingSchema),
  /** The examples or corrections that the message is most like. */
  nearest: z.array(z.object({ text: z.string(), type: intentTypeSchema, similarity: z.number() })),
  /** Which way a CONFIRMATION went. */
  agrees: z.boolean().optional(),
});
export type Intent = z.infer<typeof intentSchema>;
