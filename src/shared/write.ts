import { z } from 'zod';

export const profileFieldSchema = z.enum(['age', 'birthDate', 'occupation', 'english', 'visa', 'visaExpiry']);
export type ProfileField = z.infer<typeof profileFieldSchema>;

/** A change to a client's file. The agent can only propose one; the user's yes carries it out. */
export const writeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('note'), text: z.string().min(1).max(20_000) }),
  z.object({ kind: z.literal('fact'), field: profileFieldSchema, value: z.string().min(1).max(200) }),
  z.object({ kind: z.literal('deadline'), title: z.string().min(1).max(300), date: z.iso.date() }),
]);
export type Write = z.infer<typeof writeSchema>;
