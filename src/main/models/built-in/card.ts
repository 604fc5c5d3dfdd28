import { z } from 'zod';

/** How a model turns text into one vector. */
const recipeSchema = z.object({
  pooling: z.enum(['mean', 'first', 'last']),
  maxTokens: z.number().int().min(8),
  prefixes: z.object({ query: z.string(), passage: z.string() }),
});
export type Recipe = z.infer<typeof recipeSchema>;

/** The installed model. Its files are in the folder that `digest` names, beside the card. */
export const cardSchema = recipeSchema.extend({
  name: z.string(),
  digest: z.string().regex(/^[0-9a-f]{16}$/),
  floor: z.number(),
});
export type Card = z.infer<typeof cardSchema>;

export const requestSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('embed'),
    folder: z.string(),
    recipe: recipeSchema,
    texts: z.array(z.string()),
    as: z.enum(['query', 'passage']),
  }),
  z.object({ kind: z.literal('convert'), from: z.string(), to: z.string() }),
]);
export type Request = z.infer<typeof requestSchema>;
