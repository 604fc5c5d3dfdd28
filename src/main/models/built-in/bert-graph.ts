import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { onnxGraph } from './onnx-file';
import { type Weights, withSafetensors } from './safetensors';

const configSchema = z.object({
  model_type: z.literal('bert', 'only a BERT model can be converted'),
  hidden_act: z.literal('gelu'),
  position_embedding_type: z.literal('absolute').optional(),
  layer_norm_eps: z.number(),
  num_attention_heads: z.number().int().positive(),
  num_hidden_layers: z.number().int().positive(),
});

/** Unsigned, because signed 8-bit products overflow on processors that have AVX2 but not VNNI. */
const ZERO = 128;

/** One byte a weight and one scale a row. `transposed` lays the bytes out column by column, as MatMul wants them. */
function quantise({ shape: [rows = 0, columns = 0], values }: Weights, transposed: boolean) {
  const bytes = new Uint8Array(rows * columns);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const weights = values.subarray(row * columns, (row + 1) * columns);
    let largest = 0;
    for (let i = 0; i < columns; i++) largest = Math.max(largest, Math.abs(weights[i] ?? 0));
    const scale = largest / 127 || 1;
    scales[row] = scale;
    for (let i = 0; i < columns; i++)
      bytes[transposed ? i * rows + row : row * columns + i] = ZERO + Math.round((weights[i] ?? 0) / scale);
  }
  return { bytes, scales, rows, columns };
}

/** The 8-bit ONNX model of the BERT encoder in a folder. It takes one unpadded text, and gives each token's state. */
export function bertAsOnnx(folder: string): Uint8Array {
  const config = configSchema.parse(JSON.parse(readFileSync(join(folder, 'config.json'), 'utf8')));
  return withSafetensors(join(folder, 'model.safetensors'), (weights) => {
    const { integerInput, constant, apply, finish } = onnxGraph();

    function exact(name: string): string {
      const { values, shape } = weights(name);
      return constant(values, shape);
    }

    function lookUpWords(ids: string): string {
      const { bytes, scales, rows, columns } = quantise(weights('embeddings.word_embeddings.weight'), false);
      const found = apply('Gather', [constant(bytes, [rows, columns]), ids]);
      const centred = apply('DequantizeLinear', [
        found,
        constant(Float32Array.of(1), []),
        constant(Uint8Array.of(ZERO), []),
      ]);
      return apply('Mul', [centred, apply('Gather', [constant(scales, [rows, 1]), ids])]);
    }

    function dense(input: string, name: string): string {
      const { bytes, scales, rows, columns } = quantise(weights(`${name}.weight`), true);
      const matrix = [
        constant(bytes, [columns, rows]),
        constant(scales, [rows]),
        constant(new Uint8Array(rows).fill(ZERO), [rows]),
      ];
      return apply('com.microsoft:DynamicQuantizeMatMul', [input, ...matrix, exact(`${name}.bias`)]);
    }

    const addAndNormalise = (a: string, b: string, name: string) =>
      apply(
        'LayerNormalization',
        [apply('Add', [a, b]), exact(`${name}.LayerNorm.weight`), exact(`${name}.LayerNorm.bias`)],
        {
          epsilon: { float: config.layer_norm_eps },
        },
      );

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
