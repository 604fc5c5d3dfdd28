import { z } from 'zod';
import { promptly } from './describe';
import type { OllamaServer } from './server';

// Llama 3.2, whose makers do not claim Chinese, has 4,424 such tokens: 3.5% of all. Those taught it have far more.
const LEAST_CHINESE_SHARE = 0.05;
// A character as it is, or its three bytes in the letters that byte-level tokenizers write bytes with.
const CHINESE_CHARACTER = /\p{Script=Han}|[\u00e4-\u00e9][\u00a1-\u00bf\u0122-\u0143]{2}/u;

const vocabularySchema = z.object({
  model_info: z.object({ 'tokenizer.ggml.tokens': z.array(z.string()).nullish() }).nullish(),
});

/** A vocabulary is fitted to the text that its model was trained on. Where it is not shown, the model is trusted. */
export async function hasChineseVocabulary(server: OllamaServer, model: string, stop: AbortSignal): Promise<boolean> {
  const ask = { body: { model, verbose: true }, signal: promptly(stop) };
  const shown = await server.ask('show', vocabularySchema, ask);
  const tokens = shown.model_info?.['tokenizer.ggml.tokens'];
  return (
    !tokens?.length ||
    tokens.filter((token) => CHINESE_CHARACTER.test(token)).length >= LEAST_CHINESE_SHARE * tokens.length
  );
}
