import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { tokenizerFrom } from './tokenizer';

type Inputs = Record<string, { values: number[]; shape?: number[] }>;

/** No tokenizer makes tokens this long on average, so the text past it would be cut anyway. */
const MAX_CHARACTERS_A_TOKEN = 12;

/**
 * A built-in model, loaded. It runs one text at a time: a quantised model scales its numbers by the whole input, so in
 * a batch a text's result would depend on its neighbours; and with no padding a processor does no wasted work.
 */
export async function loadModel(folder: string) {
  const session = await InferenceSession.create(join(folder, 'model.onnx'), {
    intraOpNumThreads: Math.min(4, Math.ceil(availableParallelism() / 2)),
    // Threads that spin while they wait would take the processor from the chat model.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });
  const tokenizer = tokenizerFrom(JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8')));
  const output = session.outputNames.find((name) => name === 'sentence_embedding') ?? session.outputNames[0] ?? '';

  return {
    /** At most `limit` tokens. The last, which ends a text, always stays. */
    tokensOf(text: string, limit: number): number[] {
      const all = tokenizer.encode(text.slice(0, limit * MAX_CHARACTERS_A_TOKEN)).ids;
      return all.length > limit ? [...all.slice(0, limit - 1), ...all.slice(-1)] : all;
    },
    /** Inputs that the model does not take are left out. */
    async run(inputs: Inputs): Promise<Tensor> {
      const feeds = Object.entries(inputs)
        .filter(([name]) => session.inputNames.includes(name))
        .map(([name, { values, shape }]) => [name, new Tensor('int64', BigInt64Array.from(values, BigInt), shape)]);
      return (await session.run(Object.fromEntries(feeds), [output]))[output] as Tensor;
    },
  };
}
