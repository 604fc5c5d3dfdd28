import { toUnit } from '../../models/embedder';

/** Vectors at one byte a dimension, end to end. Only their directions matter, so no scale is kept. */
export function packVectors(vectors: Float32Array[]): Uint8Array {
  const dimensions = vectors[0]?.length ?? 0;
  const packed = new Int8Array(vectors.length * dimensions);
  for (const [i, vector] of vectors.entries()) {
    let largest = 0;
    for (const value of vector) largest = Math.max(largest, Math.abs(value));
    for (let j = 0; j < dimensions; j++)
      packed[i * dimensions + j] = Math.round((127 * (vector[j] ?? 0)) / (largest || 1));
  }
  return new Uint8Array(packed.buffer);
}

export function unpackVectors(bytes: Uint8Array, dimensions: number): Float32Array[] {
  return Array.from({ length: bytes.length / dimensions }, (_, i) =>
    toUnit(new Int8Array(bytes.buffer, bytes.byteOffset + i * dimensions, dimensions)),
  );
}
