import { fork } from 'node:child_process';
import { join } from 'node:path';
import messages from '@resources/messages/faults.json';
import { Fault, faultReportSchema, faultsFrom } from '@shared/fault';
import { z } from 'zod';
import { appRoot } from './resources';

const fault = faultsFrom(messages);

/** A process of its own, so that a crash or a hang in native code takes nothing else down. */
export interface WorkerProcess {
  send(message: unknown): void;
  kill(): void;
}

/** The command line forks Node; the window cannot, with its fuses set, and starts a utility process instead. */
export type Spawn = (file: string, on: { message(message: unknown): void; exit(): void }) => WorkerProcess;

export const forkNode: Spawn = (file, on) => {
  const child = fork(file, [], {
    serialization: 'advanced',
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.on('message', on.message).on('exit', on.exit).on('error', on.exit);
  return { send: (message) => child.send(message as object), kill: () => child.kill('SIGKILL') };
};

const answerSchema = z.object({ id: z.number(), result: z.unknown().optional(), fault: faultReportSchema.optional() });

interface Limits {
  /** Past this the process is killed, and every request that it holds fails. */
  timeoutMs?: number;
  /** Aborting kills the process too. */
  signal?: AbortSignal;
}

/** Requests to a built worker, which starts on first use and again after it dies. */
export function connectWorker(spawn: Spawn, name: 'reader-worker' | 'index-worker' | 'model-worker') {
  const waiting = new Map<number, { resolve(result: unknown): void; reject(reason: unknown): void }>();
  let current: WorkerProcess | undefined;
  let lastId = 0;

  function stop(reason: unknown): void {
    current?.kill();
    current = undefined;
    for (const request of waiting.values()) request.reject(reason);
    waiting.clear();
  }

  function start(): WorkerProcess {
    const started = spawn(join(appRoot, 'out', 'main', `${name}.js`), {
      message(message) {
        const answer = answerSchema.safeParse(message).data;
        const request = answer && waiting.get(answer.id);
        if (answer?.fault) request?.reject(new Fault(answer.fault.code, answer.fault.wording));
        else request?.resolve(answer?.result);
      },
      exit() {
        if (current === started) stop(fault('worker-stopped'));
      },
    });
    return started;
  }

  async function request<Result>(
    body: unknown,
    schema: z.ZodType<Result>,
    { timeoutMs, signal }: Limits = {},
  ): Promise<Result> {
    signal?.throwIfAborted();
    const id = ++lastId;
    const abort = () => stop(signal?.reason);
    const timer =
      timeoutMs && setTimeout(() => stop(fault('worker-timeout', { seconds: timeoutMs / 1000 })), timeoutMs);
    signal?.addEventListener('abort', abort);
    try {
      const result = await new Promise((resolve, reject) => {
        waiting.set(id, { resolve, reject });
        current ??= start();
        current.send({ id, body });
      });
      return schema.parse(result);
    } finally {
      waiting.delete(id);
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }

  return { request, close: () => stop(fault('worker-stopped')) };
}
