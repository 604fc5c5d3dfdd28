import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { z } from 'zod';

const entrySchema = z.object({
  dtype: z.enum(['F32', 'F16'], 'only 16-bit and 32-bit floating-point weights can be converted'),
  shape: z.array(z.number().int()),
  data_offsets: z.tuple([z.number().int(), z.number().int()]),
});
const MAX_HEADER_BYTES = 10_000_000;

export interface Weights {
  shape: number[];
  values: Float32Array;
}

/** Node 20 has no Float16Array. */
function widened(halves: Uint16Array): Float32Array {
  const table = Float32Array.from({ length: 0x10000 }, (_, bits) => {
    const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
    return (bits >> 15 ? -1 : 1) * (exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction);
  });
  const values = new Float32Array(halves.length);
  for (let i = 0; i < values.length; i++) values[i] = table[halves[i] ?? 0] ?? 0;
  return values;
}

/** Reads one tensor at a time, so that the whole file is never in memory. */
export function withSafetensors<Result>(file: string, use: (weights: (name: string) => Weights) => Result): Result {
  const handle = openSync(file, 'r');
  function read(start: number, length: number): ArrayBuffer {
    if (start + length > fstatSync(handle).size) throw new Error('model.safetensors is cut short');
    const bytes = new Uint8Array(length);
    readSync(handle, bytes, 0, length, start);
    return bytes.buffer;
  }
  try {
    const headerBytes = Number(new DataView(read(0, 8)).getBigUint64(0, true));
    if (headerBytes > MAX_HEADER_BYTES) throw new Error('model.safetensors is not a safetensors file');
    const header = z.record(z.string(), z.unknown()).parse(JSON.parse(new TextDecoder().decode(read(8, headerBytes))));
    return use((name) => {
      const entry = header[name] ?? header[`bert.${name}`] ?? header[`deberta.${name}`];
      if (!entry) throw new Error(`model.safetensors has no ${name}`);
      const {
        dtype,
        shape,
        data_offsets: [start, end],
      } = entrySchema.parse(entry);
      const bytes = read(8 + headerBytes + start, end - start);
      return { shape, values: dtype === 'F16' ? widened(new Uint16Array(bytes)) : new Float32Array(bytes) };
    });
  } finally {
    closeSync(handle);
  }
}
