import { z } from 'zod';

/** How a model turns text into one vector. */
const recipeSchema = z.object({
  pooling: z.enum(['mean', 'first', 'last']),
  maxTokens: z.number().int().min(8),
  prefixes: z.object({ query: z.string(), passage: z.string() }),
});
export type Recipe = z.infer<typeof recipeSchema>;

/** An installed model. Its files are in the folder that `digest` names, beside the card. */
export const cardSchema = z.object({ name: z.string(), digest: z.string().regex(/^[0-9a-f]{16}$/) });
export type Card = z.infer<typeof cardSchema>;

export const embedderCardSchema = cardSchema.extend({ ...recipeSchema.shape, floor: z.number() });
export type EmbedderCard = z.infer<typeof embedderCardSchema>;

/** A source's words, and a statement to hold against them. */
const pairSchema = z.object({ premise: z.string(), hypothesis: z.string() });
export type Pair = z.infer<typeof pairSchema>;

/** The probabilities that the statement follows, and that it cannot be true. The rest is that the words do not say. */
export const scoresSchema = z.object({ entailment: z.number(), contradiction: z.number() });
export type Scores = z.infer<typeof scoresSchema>;

export const requestSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('embed'),
    folder: z.string(),
    recipe: recipeSchema,
    texts: z.array(z.string()),
    as: z.enum(['query', 'passage']),
  }),
  z.object({ kind: z.literal('entail'), folder: z.string(), pairs: z.array(pairSchema) }),
  /** From a folder of safetensors to a folder that the runtime can load. */
  z.object({ kind: z.literal('convert'), model: z.enum(['bert', 'deberta']), from: z.string(), to: z.string() }),
]);
export type Request = z.infer<typeof requestSchema>;
