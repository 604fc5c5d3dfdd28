import type { Anthropic } from '@anthropic-ai/sdk';
import { z } from 'zod';
import { ANSWER_WITHIN_MS, type ListedModel } from '../provider';

const PROMPTLY = { timeout: ANSWER_WITHIN_MS };

const supported = z.object({ supported: z.boolean() }).nullish();
const infoSchema = z.object({
  max_input_tokens: z.number().nullish(),
  max_tokens: z.number().nullish(),
  capabilities: z
    .object({ image_input: supported, thinking: supported, effort: z.object({ low: supported }).nullish() })
    .nullish(),
});
const listedSchema = z.object({
  id: z.string(),
  display_name: z.string().optional(),
  lifecycle: z.string().optional(),
});

export async function describe(client: Anthropic, name: string, signal: AbortSignal) {
  const info = await client.models.retrieve(name, null, { ...PROMPTLY, signal }).catch((error: { status?: number }) => {
    // A gateway may serve a model that it does not describe.
    if (error.status === 404) return {};
    throw error;
  });
  const { max_input_tokens, max_tokens, capabilities } = infoSchema.parse(info);
  return {
    contextTokens: max_input_tokens || 200_000,
    outputTokens: max_tokens || 32_000,
    sees: capabilities?.image_input?.supported ?? true,
    thinks: capabilities?.thinking?.supported ?? true,
    takesEffort: capabilities?.effort?.low?.supported ?? false,
  };
}
export type Description = Awaited<ReturnType<typeof describe>>;

export async function listModels(client: Anthropic): Promise<ListedModel[]> {
  const { data } = await client.models.list({ limit: 100 }, PROMPTLY);
  return (
    z
      .array(listedSchema)
      .parse(data)
      // A deprecated model is closed to new users.
      .filter(({ lifecycle = 'active' }) => lifecycle === 'active')
      .map(({ id, display_name }) => ({
        ref: `claude:${id}`,
        name: display_name ?? id,
        remote: true,
        embedding: false,
      }))
  );
}
