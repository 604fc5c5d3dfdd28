import { reportOf } from '@shared/fault';
import { z } from 'zod';

/** What an Electron utility process has in place of `process.send`. */
interface ParentPort {
  on(name: 'message', listener: (event: { data: unknown }) => void): void;
  postMessage(message: unknown): void;
}

const requestSchema = z.object({ id: z.number(), body: z.unknown() });

/** The worker's end of `connectWorker`. */
export function serve<Body>(schema: z.ZodType<Body>, handle: (body: Body) => unknown): void {
  const { parentPort } = process as { parentPort?: ParentPort };
  const reply = (message: object) => (parentPort ? parentPort.postMessage(message) : process.send?.(message));

  async function answer(message: unknown): Promise<void> {
    const { id, body } = requestSchema.parse(message);
    try {
      reply({ id, result: await handle(schema.parse(body)) });
    } catch (error) {
      reply({ id, fault: reportOf(error) });
    }
  }

  if (parentPort) parentPort.on('message', ({ data }) => answer(data));
  else process.on('message', answer).on('disconnect', () => process.exit());
}
