import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { layersOf } from './layers';
import { onnxGraph } from './onnx-file';
import { withSafetensors } from './safetensors';

const LABELS = ['entailment', 'neutral', 'contradiction'] as const;
const WEIGHTS_FILE = 'weights.bin';

const configSchema = z.object({
  model_type: z.literal('deberta-v2', 'only a DeBERTa-v3 model can be converted'),
  hidden_act: z.literal('gelu'),
  hidden_size: z.number().int().positive(),
  layer_norm_eps: z.number(),
  num_attention_heads: z.number().int().positive(),
  num_hidden_layers: z.number().int().positive(),
  max_position_embeddings: z.number().int().min(8),
  position_buckets: z.number().int().min(4),
  position_biased_input: z.literal(false),
  share_att_key: z.literal(true),
  norm_rel_ebd: z.literal('layer_norm'),
  label2id: z.record(z.enum(LABELS), z.number().int()),
});
type DebertaConfig = z.infer<typeof configSchema>;

export const debertaConfigIn = (folder: string): DebertaConfig =>
  configSchema.parse(JSON.parse(readFileSync(join(folder, 'config.json'), 'utf8')));

/**
 * The graph's inputs for a text's tokens. Attention depends on the distance between two tokens, which is exact when
 * near and logarithmic when far. `rows` are those of the table of distances that this text needs, and `distances`
 * gives, for each pair of tokens, its place among them.
 */
export function debertaInputs(ids: number[], { position_buckets: span, max_position_embeddings: most }: DebertaConfig) {
  const near = span / 2;
  function rowOf(distance: number): number {
    const size = Math.abs(distance);
    const bucket =
      size <= near ? size : near + Math.ceil((Math.log(size / near) / Math.log((most - 1) / near)) * (near - 1));
    return Math.min(2 * span - 1, span + Math.sign(distance) * bucket);
  }
  const last = ids.length - 1;
  const first = rowOf(-last);
  return {
    ids: { values: ids, shape: [ids.length] },
    rows: { values: Array.from({ length: rowOf(last) - first + 1 }, (_, i) => first + i) },
    distances: {
      values: ids.flatMap((_, query) => ids.map((_, key) => rowOf(query - key) - first)),
      shape: [1, ids.length, ids.length],
    },
  };
}

/** Writes the ONNX model of the DeBERTa-v3 classifier in `from` into `to`. It gives the probability of each label. */
export function writeDeberta(from: string, to: string): void {
  const config = debertaConfigIn(from);
  const { num_attention_heads: heads, hidden_size: width, num_hidden_layers: depth } = config;
  // Weights in a file of their own are mapped and not copied, so the rows of words that never occur take no memory.
  const graph = onnxGraph({ name: WEIGHTS_FILE, append: (bytes) => appendFileSync(join(to, WEIGHTS_FILE), bytes) });
  const { integerInput, constant, apply } = graph;
  const integers = (...values: number[]) => constant(BigInt64Array.from(values, BigInt), [values.length]);
  const turned = (input: string, ...order: number[]) => apply('Transpose', [input], { perm: { ints: order } });
  const byHead = (input: string, ...order: number[]) =>
    turned(apply('Reshape', [input, integers(-1, heads, width / heads)]), ...order);

  withSafetensors(join(from, 'model.safetensors'), (weights) => {
    const { exact, normalise, addAndNormalise, lookUpWords, denseByToken, exactDense } = layersOf(
      graph,
      weights,
      config.layer_norm_eps,
    );
    const rows = integerInput('rows');
    const distances = apply('Expand', [integerInput('distances'), integers(heads, 1, 1)]);
    const distancesByKey = turned(distances, 0, 2, 1);
    const table = normalise(exact('encoder.rel_embeddings.weight'), 'encoder');
    // Three scores are summed: word to word, word to place and place to word.
    const scale = constant(Float32Array.of(1 / Math.sqrt((3 * width) / heads)), []);

    function attention(input: string, name: string): string {
      const [queries = '', keys = '', values = ''] = ['query', 'key', 'value'].map((part) =>
        byHead(denseByToken(input, `${name}.${part}_proj`), 1, 0, 2),
      );
      function towardsPlaces(words: string, part: string, places: string): string {
        // The projection of the whole table is constant, so the runtime works it out once.
        const projected = apply('Gather', [exactDense(table, `${name}.${part}_proj`), rows]);
        return apply('GatherElements', [apply('MatMul', [words, byHead(projected, 1, 2, 0)]), places], {
          axis: { int: 2 },
        });
      }
      const scores = apply('Sum', [
        apply('MatMul', [queries, turned(keys, 0, 2, 1)]),
        towardsPlaces(queries, 'key', distances),
        turned(towardsPlaces(keys, 'query', distancesByKey), 0, 2, 1),
      ]);
      const mixed = apply('MatMul', [apply('Softmax', [apply('Mul', [scores, scale])]), values]);
      return apply('Reshape', [turned(mixed, 1, 0, 2), integers(-1, width)]);
    }

    let states = normalise(lookUpWords(integerInput('ids')), 'embeddings');
    for (let i = 0; i < depth; i++) {
      const name = `encoder.layer.${i}`;
      const heard = denseByToken(attention(states, `${name}.attention.self`), `${name}.attention.output.dense`);
      states = addAndNormalise(heard, states, `${name}.attention.output`);
      // Only the first token is classified.
      if (i === depth - 1) states = apply('Gather', [states, integers(0)]);
      const widened = apply('Gelu', [denseByToken(states, `${name}.intermediate.dense`)]);
      states = addAndNormalise(denseByToken(widened, `${name}.output.dense`), states, `${name}.output`);
    }
    const logits = exactDense(apply('Gelu', [exactDense(states, 'pooler.dense')]), 'classifier');
    writeFileSync(join(to, 'model.onnx'), graph.finish(apply('Softmax', [logits])));
  });
}
