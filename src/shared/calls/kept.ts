import { z } from 'zod';
import { replyLinkSchema } from '../reply-link';
import { wordingSchema } from '../wording';
import { byId, command, idSchema, nothing, query } from './call';

/** What has become of a document since it was cited. `edited` is a change that left the cited words standing. */
const changeSchema = z.enum(['removed', 'superseded', 'changed', 'edited']);
export type DocumentChange = z.infer<typeof changeSchema>;

const afterwordSchema = z.object({
  kind: z.enum(['correction', 'wrong', 'recalled', ...changeSchema.options]),
  wording: wordingSchema,
});
/** What has to be said of a reply now that was not so when it was written. It goes with every copy. */
export type Afterword = z.infer<typeof afterwordSchema>;

export const MAX_KEPT_CHARACTERS = 5_000;
const words = z.string().trim().min(1);
const keptWordsSchema = z.object({
  question: words.max(MAX_KEPT_CHARACTERS),
  /** The question that a follow-up came after; empty for one that stands alone. */
  context: z.string().trim().max(MAX_KEPT_CHARACTERS),
  /** An approved answer's cannot be changed. */
  text: words.max(100_000),
});
export type KeptWords = z.infer<typeof keptWordsSchema>;

export const keptAnswerSchema = z.object({
  id: z.string(),
  kind: z.enum(['correction', 'approved']),
  /** Null for the practice's, which reaches every client. */
  clientId: z.string().nullable(),
  turnId: z.string().nullable(),
  conversationId: z.string().nullable(),
  question: z.string(),
  context: z.string(),
  text: z.string(),
  keptAt: z.number(),
  /** Why an approved answer is held back until it is reviewed. */
  review: z.array(wordingSchema),
});
export type KeptAnswer = z.infer<typeof keptAnswerSchema>;

const byTurn = z.object({ turnId: idSchema });

export const keptCalls = {
  /** Corrections and approved answers, newest first. */
  list: query(nothing, z.array(keptAnswerSchema)),
  about: query(
    byTurn,
    z.object({
      afterwords: z.array(afterwordSchema),
      /** The approved answer that this reply is, or gives again. */
      approvedId: z.string().nullable(),
      canApprove: z.boolean(),
      /** The approved answer to this question that is held back for review. */
      heldBack: z.string().nullable(),
    }),
  ),
  approve: command(byTurn, byId),
  /** The user has reviewed an approved answer against its documents as they now are, and it stands. */
  confirm: command(byId, nothing),
  edit: command(byId.extend(keptWordsSchema.shape), nothing),
  remove: command(byId, nothing),
  /** Its words without names and identifiers, for the user to review. Nothing is stored. */
  draftShare: query(byId, keptWordsSchema),
  /** Gives it to the practice, in the reviewed words. */
  share: command(byId.extend(keptWordsSchema.shape), nothing),
  /** The replies that cite a document, newest first. */
  reliedOn: query(
    z.object({ documentId: idSchema, limit: z.number().int().min(1).max(10_000).default(50) }),
    z.object({
      replies: z.array(replyLinkSchema.extend({ quote: z.string(), change: changeSchema.optional() })),
      total: z.number(),
      /** How many of them went to each client; null is outside any client's file. */
      clients: z.array(z.object({ name: z.string().nullable(), replies: z.number() })),
    }),
  ),
};
