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
