import { Fault } from '@shared/fault';
import type { z } from 'zod';
import { connectWorker, type Spawn } from '../../platform/worker';
import { readingFault } from './limits';
import type { Request } from './requests';

type Ask = <Result>(request: Request, schema: z.ZodType<Result>) => Promise<Result>;

/** OCR and large files leave the worker holding memory, which only its end gives back. */
const IDLE_MS = 60_000;

/** A worker that does one job at a time, so that a crash, a time limit or a cancellation costs that job alone. */
export function openLane(spawn: Spawn) {
  const worker = connectWorker(spawn, 'reader-worker');
  const closing = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();
  let idle: NodeJS.Timeout | undefined;

  function run<Result>(
    { minutes, signal }: { minutes: number; signal?: AbortSignal },
    job: (ask: Ask) => Promise<Result>,
  ): Promise<Result> {
    const done = queue.then(async () => {
      closing.signal.throwIfAborted();
      clearTimeout(idle);
      try {
        return await job((request, schema) => worker.request(request, schema, { timeoutMs: minutes * 60_000, signal }));
      } catch (error) {
        closing.signal.throwIfAborted();
        const code = error instanceof Fault && error.code;
        if (code === 'worker-timeout') throw readingFault('over-time', { minutes });
        throw code === 'worker-stopped' ? readingFault('reader-crashed') : error;
      } finally {
        idle = setTimeout(worker.close, IDLE_MS).unref();
      }
    });
    queue = done.catch(() => {});
    return done;
  }

  return {
    run,
    close(): void {
      closing.abort();
      clearTimeout(idle);
      worker.close();
    },
  };
}
