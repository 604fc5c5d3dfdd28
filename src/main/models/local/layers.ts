import type { OnnxGraph } from './onnx-file';
import type { Weights } from './safetensors';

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

/** What every transformer is built of. Each adds its weights to the graph, and returns the name of its result. */
export function layersOf({ constant, apply }: OnnxGraph, weights: (name: string) => Weights, epsilon: number) {
  function exact(name: string): string {
    const { values, shape } = weights(name);
    return constant(values, shape);
  }

  function inBytes(name: string): string[] {
    const { bytes, scales, rows, columns } = quantise(weights(`${name}.weight`), true);
    return [
      constant(bytes, [columns, rows]),
      constant(scales, [rows]),
      constant(new Uint8Array(rows).fill(ZERO), [rows]),
    ];
  }

  const normalise = (input: string, name: string) =>
    apply('LayerNormalization', [input, exact(`${name}.LayerNorm.weight`), exact(`${name}.LayerNorm.bias`)], {
      epsilon: { float: epsilon },
    });

  return {
    exact,
    normalise,
    addAndNormalise: (a: string, b: string, name: string) => normalise(apply('Add', [a, b]), name),

    lookUpWords(ids: string): string {
      const { bytes, scales, rows, columns } = quantise(weights('embeddings.word_embeddings.weight'), false);
      const found = apply('Gather', [constant(bytes, [rows, columns]), ids]);
      const centred = apply('DequantizeLinear', [
        found,
        constant(Float32Array.of(1), []),
        constant(Uint8Array.of(ZERO), []),
      ]);
      return apply('Mul', [centred, apply('Gather', [constant(scales, [rows, 1]), ids])]);
    },

    /** A linear layer in 8 bits. */
    dense: (input: string, name: string) =>
      apply('com.microsoft:DynamicQuantizeMatMul', [input, ...inBytes(name), exact(`${name}.bias`)]),

    /**
     * The same, on a matrix, with each token on a scale of its own. On one scale, DeBERTa's few huge activations
     * flatten all the others, and a plain contradiction goes unseen.
     */
    denseByToken(input: string, name: string): string {
      const sizes = apply('ReduceMax', [apply('Abs', [input]), constant(BigInt64Array.of(1n), [1])]);
      const product = apply('com.microsoft:DynamicQuantizeMatMul', [apply('Div', [input, sizes]), ...inBytes(name)]);
      return apply('Add', [apply('Mul', [product, sizes]), exact(`${name}.bias`)]);
    },

    /** A linear layer in floating point, on a matrix. */
    exactDense: (input: string, name: string) =>
      apply('Gemm', [input, exact(`${name}.weight`), exact(`${name}.bias`)], { transB: { int: 1 } }),
  };
}
