import { z } from 'zod';
import type { Footprint } from '../capacity';

// Those of a usual 8B model at four bits, for a server that does not say.
const USUAL = { weightBytes: 5e9, tokenBytes: 150_000 };
const VALUE_BYTES = 2;

const size = z.number().positive().optional().catch(undefined);
const shapeSchema = z.object({
  parameter_count: size,
  context_length: size,
  block_count: size,
  embedding_length: size,
  full_attention_interval: size,
  'attention.head_count': size,
  'attention.head_count_kv': z
    .union([z.number(), z.array(z.number())])
    .optional()
    .catch(undefined),
  'attention.key_length': size,
  'attention.value_length': size,
});

/** A key and a value for each cached head of each layer. A hybrid model caches only in some layers. */
function tokenBytesOf(shape: z.infer<typeof shapeSchema>): number {
  const { 'attention.head_count': heads = Number.NaN, 'attention.head_count_kv': cached = heads } = shape;
  const layers = (shape.block_count ?? Number.NaN) / (shape.full_attention_interval ?? 1);
  const allHeads = Array.isArray(cached) ? cached.reduce((sum, count) => sum + count, 0) : cached * layers;
  const key = shape['attention.key_length'] ?? (shape.embedding_length ?? Number.NaN) / heads;
  return allHeads * (key + (shape['attention.value_length'] ?? key)) * VALUE_BYTES || USUAL.tokenBytes;
}

/** Reads `model_info`, where each key begins with `general` or the name of the architecture. */
export function footprintOf(info: Record<string, unknown>, bytes?: number): Footprint & { contextLimit?: number } {
  const entries = Object.entries(info).map(([key, value]) => [key.slice(key.indexOf('.') + 1), value]);
  const shape = shapeSchema.parse(Object.fromEntries(entries));
  return {
    weightBytes: bytes ?? USUAL.weightBytes,
    tokenBytes: tokenBytesOf(shape),
    parameters: shape.parameter_count,
    contextLimit: shape.context_length,
  };
}
