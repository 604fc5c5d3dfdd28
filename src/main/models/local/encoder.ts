import type { Tensor } from 'onnxruntime-node';
import { meanOf, toUnit } from '../embedder';
import type { Recipe } from './card';
import { loadModel } from './runtime';

function pool({ data, dims }: Tensor, pooling: Recipe['pooling']): Float32Array {
  const width = dims.at(-1) ?? 0;
  const states = data as Float32Array;
  if (pooling === 'first') return toUnit(states.subarray(0, width));
  if (pooling === 'last') return toUnit(states.subarray(-width));
  return meanOf(Array.from({ length: states.length / width }, (_, i) => states.subarray(i * width, (i + 1) * width)));
}

export async function loadEncoder(folder: string) {
  const { tokensOf, run } = await loadModel(folder);
  return async (text: string, { maxTokens, pooling }: Recipe): Promise<Float32Array> => {
    const ids = tokensOf(text, maxTokens);
    const shape = [1, ids.length];
    const states = await run({
      input_ids: { values: ids, shape },
      attention_mask: { values: ids.map(() => 1), shape },
      position_ids: { values: ids.map((_, i) => i), shape },
      token_type_ids: { values: ids.map(() => 0), shape },
    });
    return pool(states, pooling);
  };
}
