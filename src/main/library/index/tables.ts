import { asFault } from '@shared/fault';
import { z } from 'zod';
import { connectWorker, type Spawn } from '../../platform/worker';
import { libraryFault } from '../wording';
import type { Job } from './requests';

const idsSchema = z.instanceof(Float64Array).transform((ids) => [...ids]);
const idsOf = (rows: { id: number }[]) => Float64Array.from(rows, ({ id }) => id);

/**
 * Compacting leaves the worker holding caches of files that are gone, and freed memory that only its end gives back.
 * One that searches 100,000 passages needs well under this.
 */
const MAX_WORKER_BYTES = 400e6;

/** One worker, which starts on first use. */
function indexWorker(spawn: Spawn) {
  const worker = connectWorker(spawn, 'index-worker');
  const running = new Set<Promise<unknown>>();
  let started: Promise<unknown> | undefined;

  async function request<Result>(folder: string, asked: Job, result: z.ZodType<Result>): Promise<Result> {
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

  return {
    ask<Result>(folder: string, asked: Job, result: z.ZodType<Result>): Promise<Result> {
      const answer = request(folder, asked, result);
      running.add(answer);
      return answer.finally(() => running.delete(answer));
    },
    close: worker.close,
    closeWhenDone: () => Promise.allSettled(running).then(worker.close),
  };
}

/** LanceDB's tables, as this process sees them. They are in a worker, which opens them as they are asked for. */
export function connectTables(spawn: Spawn, maxWorkerBytes = MAX_WORKER_BYTES) {
  let worker = indexWorker(spawn);
  const ask: typeof worker.ask = (...request) => worker.ask(...request);

  async function tidy(folder: string, settled: boolean): Promise<boolean> {
    const changed = await ask(folder, { job: 'tidy', settled }, z.boolean());
    if (changed && (await ask(folder, { job: 'bytesHeld' }, z.number())) > maxWorkerBytes) {
      const grown = worker;
      worker = indexWorker(spawn);
      await grown.closeWhenDone();
      // So that the next question does not wait for it to start.
      await ask(folder, { job: 'refresh' }, z.void());
    }
    return changed;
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
      tidy: (settled: boolean) => tidy(folder, settled),
    };
  }

  return { open, close: () => worker.close() };
}
export type OpenTables = ReturnType<typeof connectTables>['open'];
export type Tables = Awaited<ReturnType<OpenTables>>;
