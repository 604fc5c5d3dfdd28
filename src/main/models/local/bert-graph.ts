import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { layersOf } from './layers';
import { onnxGraph } from './onnx-file';
import { withSafetensors } from './safetensors';

const configSchema = z.object({
  model_type: z.literal('bert', 'only a BERT model can be converted'),
  hidden_act: z.literal('gelu'),
  position_embedding_type: z.literal('absolute').optional(),
  layer_norm_eps: z.number(),
  num_attention_heads: z.number().int().positive(),
  num_hidden_layers: z.number().int().positive(),
});

/** The 8-bit ONNX model of the BERT encoder in a folder. It takes one unpadded text, and gives each token's state. */
export function bertAsOnnx(folder: string): Uint8Array {
  const config = configSchema.parse(JSON.parse(readFileSync(join(folder, 'config.json'), 'utf8')));
  return withSafetensors(join(folder, 'model.safetensors'), (weights) => {
    const graph = onnxGraph();
    const { integerInput, apply, finish } = graph;
    const { exact, addAndNormalise, lookUpWords, dense } = layersOf(graph, weights, config.layer_norm_eps);

    function layer(input: string, name: string): string {
      const projections = ['query', 'key', 'value'].map((part) => dense(input, `${name}.attention.self.${part}`));
      const heads = apply('com.microsoft:MultiHeadAttention', projections, {
        num_heads: { int: config.num_attention_heads },
      });
      const attended = addAndNormalise(
        dense(heads, `${name}.attention.output.dense`),
        input,
        `${name}.attention.output`,
      );
      const widened = apply('Gelu', [dense(attended, `${name}.intermediate.dense`)]);
      return addAndNormalise(dense(widened, `${name}.output.dense`), attended, `${name}.output`);
    }

    const placed = apply('Add', [
      apply('Gather', [exact('embeddings.position_embeddings.weight'), integerInput('position_ids')]),
      apply('Gather', [exact('embeddings.token_type_embeddings.weight'), integerInput('token_type_ids')]),
    ]);
    let states = addAndNormalise(lookUpWords(integerInput('input_ids')), placed, 'embeddings');
    for (let i = 0; i < config.num_hidden_layers; i++) states = layer(states, `encoder.layer.${i}`);
    return finish(states);
  });
}
