export interface Embedder {
  /** Changes whenever its vectors would. */
  readonly id: string;
  /** Unit vectors, in order. A `query` goes ahead of waiting `passage` work. */
  embed(texts: string[], as: 'query' | 'passage', signal?: AbortSignal): Promise<Float32Array[]>;
  /** Puts a cosine on one scale for all embedders: about 0 for unrelated texts and 1 for the same text. */
  closeness(cosine: number): number;
}

export function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

export function toUnit(vector: ArrayLike<number>): Float32Array {
  const copy = new Float32Array(vector);
  const length = Math.sqrt(cosine(copy, copy)) || 1;
  for (let i = 0; i < copy.length; i++) copy[i] = (copy[i] ?? 0) / length;
  return copy;
}

/** The direction that several vectors have in common. */
export function meanOf(vectors: Float32Array[]): Float32Array {
  const sum = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + (vector[i] ?? 0);
  return toUnit(sum);
}
