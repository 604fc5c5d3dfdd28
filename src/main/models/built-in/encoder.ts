import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { meanOf, toUnit } from '../embedder';
import type { Recipe } from './card';
import { tokenizerFrom } from './tokenizer';

export type Encoder = (text: string, recipe: Recipe) => Promise<Float32Array>;

/** No tokenizer makes tokens this long on average, so the text past it would be cut anyway. */
const MAX_CHARACTERS_A_TOKEN = 12;

function pool({ data, dims }: Tensor, pooling: Recipe['pooling']): Float32Array {
  const width = dims.at(-1) ?? 0;
  const states = data as Float32Array;
  if (pooling === 'first') return toUnit(states.subarray(0, width));
  if (pooling === 'last') return toUnit(states.subarray(-width));
  return meanOf(Array.from({ length: states.length / width }, (_, i) => states.subarray(i * width, (i + 1) * width)));
}

/**
 * Runs one text at a time. A quantised model scales its numbers by the whole input, so in a batch a text's vector
 * would depend on its neighbours; and with no padding a processor does no wasted work.
 */
export async function loadEncoder(folder: string): Promise<Encoder> {
  const session = await InferenceSession.create(join(folder, 'model.onnx'), {
    intraOpNumThreads: Math.min(4, Math.ceil(availableParallelism() / 2)),
    // Threads that spin while they wait would take the processor from the chat model.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });
  const tokenizer = tokenizerFrom(JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8')));
  const output = session.outputNames.find((name) => name === 'sentence_embedding') ?? session.outputNames[0] ?? '';

  return async (text, { maxTokens, pooling }) => {
    const all = tokenizer.encode(text.slice(0, maxTokens * MAX_CHARACTERS_A_TOKEN)).ids;
    const ids = all.length > maxTokens ? [...all.slice(0, maxTokens - 1), ...all.slice(-1)] : all;
    const inputs: Record<string, number[]> = {
      input_ids: ids,
      attention_mask: ids.map(() => 1),
      position_ids: ids.map((_, i) => i),
    };
    const feeds = session.inputNames.map((name) => [
      name,
      new Tensor('int64', BigInt64Array.from(inputs[name] ?? ids.map(() => 0), BigInt), [1, ids.length]),
    ]);
    const results = await session.run(Object.fromEntries(feeds), [output]);
    return pool(results[output] as Tensor, pooling);
  };
}
