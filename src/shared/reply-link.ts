import { z } from 'zod';

/** Enough of a reply to list it and to open it. */
export const replyLinkSchema = z.object({
  turnId: z.string(),
  conversationId: z.string(),
  /** Null outside any client's file. */
  client: z.string().nullable(),
  askedAt: z.number(),
  question: z.string(),
});
export type ReplyLink = z.infer<typeof replyLinkSchema>;
