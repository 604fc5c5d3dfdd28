import { z } from 'zod';
import { historySchema, intentTypeSchema } from '../intent';
import { keptToSchema } from '../passage';
import { modelRefSchema } from '../setup';
import { imageSchema, MAX_CHOSEN_DOCUMENTS, turnSchema } from '../turn';
import { byId, command, idSchema, nothing, query } from './call';

const conversationSchema = z.object({
  id: z.string(),
  clientId: z.string().nullable(),
  title: z.string(),
  pinned: z.boolean(),
  saveExperience: z.boolean(),
  updatedAt: z.number(),
  keptTo: keptToSchema.nullable(),
});
export type Conversation = z.infer<typeof conversationSchema>;

const questionSchema = z.object({
  conversationId: idSchema,
  text: z.string(),
  images: z.array(imageSchema).max(4).default([]),
  /** In place of the model in the settings. */
  model: modelRefSchema.optional(),
  /** In place of the classifier's choice. */
  intent: intentTypeSchema.optional(),
  /** Earlier messages that the conversation does not hold. */
  history: historySchema.max(2_000).default([]),
  /** The turn that this one asks again. The new turn sees only what came before that one, which is kept. */
  again: idSchema.optional(),
  /** Documents to answer from, by id or name. */
  documents: z.array(z.string().min(1).max(1000)).max(MAX_CHOSEN_DOCUMENTS).optional(),
  /** Passages to answer from, whatever search makes of them. */
  passageIds: z.array(z.number().int()).max(20).optional(),
});
export type Question = z.infer<typeof questionSchema>;

export const conversationCalls = {
  list: query(nothing, z.array(conversationSchema)),
  create: command(z.object({ clientId: idSchema.nullable() }), conversationSchema),
  update: command(
    byId.extend({
      title: z.string().trim().min(1).max(200).optional(),
      pinned: z.boolean().optional(),
      saveExperience: z.boolean().optional(),
      keptTo: keptToSchema.nullable().optional(),
    }),
    nothing,
  ),
  /** Hides the conversation. It is gone for good a day later, unless it is restored. */
  remove: command(byId, nothing),
  restore: command(byId, nothing),
  search: query(
    z.object({ text: z.string().max(500) }),
    z.array(z.object({ conversationId: z.string(), turnId: z.string(), title: z.string(), excerpt: z.string() })),
  ),
  /** The newest turns before the turn `before`, oldest first. */
  turns: query(
    z.object({
      conversationId: idSchema,
      before: idSchema.optional(),
      limit: z.number().int().min(1).max(200).default(20),
    }),
    z.object({ turns: z.array(turnSchema), more: z.boolean() }),
  ),
  turn: query(byId, turnSchema),
  /**
   * Resolves when the turn has ended; its progress arrives as notices. In a side-by-side experiment two turns start,
   * each with its `trial`, and the first is returned.
   */
  ask: command(questionSchema, turnSchema),
  /** What a question can be kept to: the documents that its conversation sees, and the practice's folders and collections. */
  sources: query(
    z.object({ clientId: idSchema.nullable(), keptTo: keptToSchema.nullable() }),
    z.object({
      documents: z.array(z.object({ id: z.string(), name: z.string(), own: z.boolean() })),
      groups: z.array(keptToSchema.extend({ documents: z.number() })),
    }),
  ),
  stop: query(z.object({ conversationId: idSchema }), nothing),
  /** The user's yes or no to a proposal. A yes to a web search asks the question again with what it found. */
  decide: command(z.object({ turnId: idSchema, proposalId: idSchema, accept: z.boolean() }), turnSchema),
  /** Puts back what one of the gate's edits removed, or what all of them did. */
  undoEdit: command(z.object({ turnId: idSchema, edit: z.number().int().min(0).optional() }), turnSchema),
  /** Removes again one of the things that were put back. */
  redoEdit: command(z.object({ turnId: idSchema, restored: z.number().int().min(0) }), turnSchema),
  /** The composer's unsent text; `conversationId` is null before a conversation exists. */
  unsent: query(z.object({ conversationId: idSchema.nullable() }), z.string()),
  /** Keeps the composer's text, and loads the model while the user types. */
  typing: query(z.object({ conversationId: idSchema.nullable(), text: z.string().max(5_000_000) }), nothing),
};
