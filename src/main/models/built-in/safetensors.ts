import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { z } from 'zod';

const entrySchema = z.object({
  dtype: z.literal('F32', 'only 32-bit weights can be converted'),
  shape: z.array(z.number().int()),
  data_offsets: z.tuple([z.number().int(), z.number().int()]),
});
const MAX_HEADER_BYTES = 10_000_000;

export interface Weights {
  shape: number[];
  values: Float32Array;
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
      const entry = header[name] ?? header[`bert.${name}`];
      if (!entry) throw new Error(`model.safetensors has no ${name}`);
      const {
        shape,
        data_offsets: [start, end],
      } = entrySchema.parse(entry);
      return { shape, values: new Float32Array(read(8 + headerBytes + start, end - start)) };
    });
  } finally {
    closeSync(handle);
  }
}
