import { asFault } from '@shared/fault';
import { z } from 'zod';
import { connectWorker, type Spawn } from '../../platform/worker';
import { libraryFault } from '../wording';
import type { Job } from './requests';

const idsSchema = z.instanceof(Float64Array).transform((ids) => [...ids]);
const idsOf = (rows: { id: number }[]) => Float64Array.from(rows, ({ id }) => id);

/** LanceDB's tables, as this process sees them. They are in a worker, which starts on first use. */
export function connectTables(spawn: Spawn) {
  const worker = connectWorker(spawn, 'index-worker');
  let started: Promise<unknown> | undefined;

  async function ask<Result>(folder: string, asked: Job, result: z.ZodType<Result>): Promise<Result> {
    started ??= worker.request(null, z.null()).catch((error) => {
      started = undefined;
      throw libraryFault('index-cannot-start', {}, error);
    });
    await started;
    return worker.request({ folder, asked }, result).catch((error) => {
      if (asFault(error).code !== 'worker-stopped') throw error;
      started = undefined;
      // A crash is how some damage shows, so it is reported as any other failure to read the tables.
      throw new Error('The search index stopped', { cause: error });
    });
  }

  /** One scope's tables, read afresh. They hold passage ids, with terms or with one vector a passage. */
  async function open(folder: string) {
    const tell = (job: Job) => ask(folder, job, z.void());
    const find = (job: Job) => ask(folder, job, idsSchema);
    await tell({ job: 'open' });
    return {
      refresh: () => tell({ job: 'refresh' }),
      close: () => tell({ job: 'close' }),
      holding: (terms: string[], limit: number) => find({ job: 'holding', terms, limit }),
      nearest: (embedder: string, vector: Float32Array, limit: number) =>
        find({ job: 'nearest', embedder, vector: new Float32Array(vector), limit }),
      ids: (table: string) => find({ job: 'ids', table }),
      remove: (kind: 'words' | 'vectors', ids: number[]) => tell({ job: 'remove', kind, ids: Float64Array.from(ids) }),
      addWords: (rows: { id: number; text: string }[]) =>
        tell({ job: 'addWords', ids: idsOf(rows), texts: rows.map(({ text }) => text) }),
      addVectors(embedder: string, rows: { id: number; vector: Float32Array }[]) {
        const dimensions = rows[0]?.vector.length ?? 0;
        const values = new Float32Array(rows.length * dimensions);
        for (const [i, { vector }] of rows.entries()) values.set(vector, i * dimensions);
        return tell({ job: 'addVectors', embedder, ids: idsOf(rows), values });
      },
      /** Compacts each table that needs it, and drops one that is empty. Returns whether anything changed. */
      tidy: (settled: boolean) => ask(folder, { job: 'tidy', settled }, z.boolean()),
    };
  }

  return { open, close: worker.close };
}
export type OpenTables = ReturnType<typeof connectTables>['open'];
export type Tables = Awaited<ReturnType<OpenTables>>;
