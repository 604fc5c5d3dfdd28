import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { prefixesFor } from '../embedding/traits';
import type { Recipe } from './card';

const MAX_TOKENS = 512;
const optionalText = z.string().optional();

/** A model's folder in the layouts of sentence-transformers, Optimum and Transformers.js. */
export function describeFolder(folder: string): { name: string; onnx?: string; recipe: Recipe } {
  function read<Shape extends z.ZodRawShape>(file: string, shape: Shape) {
    const path = join(folder, file);
    return existsSync(path) ? z.object(shape).parse(JSON.parse(readFileSync(path, 'utf8').trim())) : undefined;
  }

  const config = read('config.json', { _name_or_path: optionalText, max_position_embeddings: z.number().optional() });
  const limit = read('sentence_bert_config.json', { max_seq_length: z.number().nullish() })?.max_seq_length;
  const pooling = read('1_Pooling/config.json', {
    pooling_mode_cls_token: z.boolean().optional(),
    pooling_mode_lasttoken: z.boolean().optional(),
  });
  const prompts = read('config_sentence_transformers.json', {
    prompts: z.object({ query: optionalText, passage: optionalText, document: optionalText }).optional(),
  })?.prompts;
  const knownAs = `${basename(folder)} ${config?._name_or_path ?? ''}`;
  const usesFirstToken = pooling ? pooling.pooling_mode_cls_token : /\bbge-/i.test(knownAs);

  return {
    name: basename(folder),
    onnx: findOnnx(folder),
    recipe: {
      pooling: usesFirstToken ? 'first' : pooling?.pooling_mode_lasttoken ? 'last' : 'mean',
      maxTokens: Math.min(MAX_TOKENS, limit ?? config?.max_position_embeddings ?? MAX_TOKENS),
      prefixes: prompts?.query
        ? { query: prompts.query, passage: prompts.passage ?? prompts.document ?? '' }
        : prefixesFor(knownAs),
    },
  };
}

/** An 8-bit file is a quarter of the size and about twice as fast. */
function findOnnx(folder: string): string | undefined {
  const files = [folder, join(folder, 'onnx')]
    .filter(existsSync)
    .flatMap((place) => readdirSync(place).map((name) => join(place, name)));
  return [/(quantized|quint8_avx2|uint8)\.onnx$/, /[\\/]model\.onnx$/, /\.onnx$/]
    .map((pattern) => files.find((file) => pattern.test(file)))
    .find(Boolean);
}
