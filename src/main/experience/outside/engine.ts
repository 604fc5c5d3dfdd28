import messages from '@resources/messages/experience.json';
import { Fault, faultsFrom } from '@shared/fault';
import type { Settings } from '@shared/settings';
import { z } from 'zod';

const fault = faultsFrom(messages);

const MAX_ANSWER_BYTES = 5_000_000;

export const pageSchema = z.object({ title: z.string(), url: z.string(), snippet: z.string() });
export type Page = z.infer<typeof pageSchema>;

export interface Server {
  /** Asks for JSON. `refusals` gives the fault for a status that has a known cause. */
  ask<Shape>(path: string, shape: z.ZodType<Shape>, options?: Asking): Promise<Shape>;
}
interface Asking {
  body?: object;
  refusals?: Record<number, Fault>;
  /** The answer when the server has no such path. */
  ifAbsent?: unknown;
}

export interface Engine {
  seconds: number;
  search(query: string, server: Server, settings: Settings): Promise<Page[]>;
}

async function textOf(response: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_ANSWER_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function parsed<Shape>(shape: z.ZodType<Shape>, text = ''): Shape | undefined {
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** An engine's server, with one time limit over all that is asked of it. */
export function serverAt(base: string, fetch: typeof globalThis.fetch, seconds: number, stop: AbortSignal): Server {
  const timeout = AbortSignal.timeout(seconds * 1000);
  const signal = AbortSignal.any([stop, timeout]);
  const { origin: address, pathname } = new URL(base);
  const root = address + pathname.replace(/\/+$/, '').replace(/(\/api)?\/search$/, '');

  return {
    async ask(path, shape, { body, refusals, ifAbsent } = {}) {
      try {
        const sent = body && { method: 'POST', body: JSON.stringify(body) };
        // SearXNG's limiter takes a request that does not accept HTML for a robot's.
        const headers = {
          accept: 'application/json, text/html;q=0.1',
          ...(body && { 'content-type': 'application/json' }),
        };
        const response = await fetch(root + path, { ...sent, headers, signal });
        const { ok, status } = response;
        const text = await textOf(response);
        if (status === 404 && ifAbsent !== undefined) return shape.parse(ifAbsent);
        if (!ok) throw refusals?.[status] ?? fault('engine-refused', { address, status });
        const answer = parsed(shape, text);
        if (answer === undefined) throw fault('engine-garbled', { address });
        return answer;
      } catch (error) {
        stop.throwIfAborted();
        if (error instanceof Fault) throw error;
        throw fault(timeout.aborted ? 'engine-slow' : 'engine-unreachable', { address, seconds }, error);
      }
    },
  };
}
