import { Fault } from '@shared/fault';
import { z } from 'zod';
import { brief, causesOf, modelFault, OVERFLOW, type ProviderParts } from '../provider';
import { jsonOrText } from '../written-calls';
import { ollamaHost } from './host';

const MAX_LINE_CHARACTERS = 64_000_000;
const errorSchema = z.object({ error: z.string() });

interface Ask {
  /** Without a body the request is a GET. */
  body?: { model: string; [field: string]: unknown };
  signal: AbortSignal;
}

function refusal(detail: string, status: number, model = ''): Fault {
  const blanks = { model, detail: brief(detail) || status };
  if (OVERFLOW.test(detail)) return modelFault('context-overflow', blanks);
  if (status === 404 && model && /model/i.test(detail)) return modelFault('model-missing', blanks);
  if (/requires more system memory|out of memory/i.test(detail)) return modelFault('model-too-large', blanks);
  if (status === 401 || status === 403) return modelFault('ollama-sign-in', blanks);
  if (status === 429) return modelFault('rate-limit', { maker: 'Ollama' });
  if (status === 503) return modelFault('overloaded', { maker: 'Ollama' });
  return modelFault('model-error', { ...blanks, maker: 'Ollama' });
}

async function* linesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of body) {
    const [first = '', ...later] = decoder.decode(chunk, { stream: true }).split('\n');
    const lines = [rest + first, ...later];
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE_CHARACTERS) throw new RangeError('The line has no end');
    yield* lines;
  }
  yield rest;
}

/**
 * Ollama's HTTP API, with every failure a `Fault`. The official client is not used: it skips a line that it cannot
 * parse, which would drop words from a reply unseen, and prints to standard output.
 */
export function ollamaServer({ settings, network }: Omit<ProviderParts, 'keys'>, clientId: string | null) {
  const host = ollamaHost(settings.get());

  function failure(error: unknown, signal: AbortSignal, otherwise: Fault): unknown {
    const causes = causesOf(signal.aborted ? signal.reason : error);
    if (causes.some(({ name }) => name.endsWith('TimeoutError'))) return modelFault('no-answer', { maker: 'Ollama' });
    return signal.aborted ? signal.reason : (causes.find((cause) => cause instanceof Fault) ?? otherwise);
  }

  async function send(path: string, { body, signal }: Ask): Promise<Response> {
    const post = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    try {
      const response = await network.fetchFor('ollama', clientId)(`${host}/api/${path}`, { ...post, signal });
      if (response.ok) return response;
      const text = await response.text();
      throw refusal(errorSchema.safeParse(jsonOrText(text)).data?.error ?? text, response.status, body?.model);
    } catch (error) {
      throw failure(error, signal, modelFault('ollama-not-running', { host }, error));
    }
  }

  return {
    host,
    async ask<Answer>(path: string, answer: z.ZodType<Answer>, ask: Ask): Promise<Answer> {
      const response = await send(path, ask);
      try {
        return answer.parse(await response.json());
      } catch (error) {
        throw failure(error, ask.signal, modelFault('not-ollama', { host }, error));
      }
    },
    async *stream<Line>(path: string, schema: z.ZodType<Line>, ask: Ask): AsyncGenerator<Line> {
      const { body, status } = await send(path, ask);
      try {
        for await (const line of body ? linesOf(body) : []) {
          if (!line.trim()) continue;
          const value: unknown = JSON.parse(line);
          const failed = errorSchema.safeParse(value).data;
          if (failed) throw refusal(failed.error, status, ask.body?.model);
          yield schema.parse(value);
        }
      } catch (error) {
        throw failure(error, ask.signal, modelFault('broken-stream', { maker: 'Ollama' }, error));
      }
    },
  };
}
export type OllamaServer = ReturnType<typeof ollamaServer>;
