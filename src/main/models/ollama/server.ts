import { Fault } from '@shared/fault';
import type { EmbedRequest, Ollama } from 'ollama/browser';
import type { z } from 'zod';
import { causesOf } from '../../platform/causes';
import { modelFault, type ProviderParts } from '../provider';
import { refuseFailure, withSoundLines } from './answers';
import { ollamaHost } from './host';

interface Ask {
  body?: { model: string; [field: string]: unknown };
  signal: AbortSignal;
}

const questions = {
  tags: (client: Ollama) => client.list(),
  show: (client: Ollama, { input: _, ...body }: EmbedRequest) => client.show(body),
  embed: (client: Ollama, body: EmbedRequest) => client.embed(body),
};

/** Ollama's client, with a Stop that works before the headers, every answer validated and every failure a `Fault`. */
export function ollamaServer({ settings, network }: Omit<ProviderParts, 'keys'>, clientId: string | null) {
  const host = ollamaHost(settings.get());

  function failure(error: unknown, signal: AbortSignal, otherwise: Fault): unknown {
    const causes = causesOf(signal.aborted ? signal.reason : error);
    if (causes.some(({ name }) => name.endsWith('TimeoutError'))) return modelFault('no-answer', { maker: 'Ollama' });
    return signal.aborted ? signal.reason : (causes.find((cause) => cause instanceof Fault) ?? otherwise);
  }

  async function connect(model: string, signal: AbortSignal, guard = (response: Response) => response) {
    const { Ollama } = await import('ollama/browser');
    const send: typeof fetch = async (url, init) => {
      try {
        const response = await network.fetchFor('ollama', clientId)(url, { ...init, signal });
        await refuseFailure(response, model);
        return guard(response);
      } catch (error) {
        throw failure(error, signal, modelFault('ollama-not-running', { host }, error));
      }
    };
    return new Ollama({ host, fetch: send });
  }

  return {
    host,
    async ask<Answer>(about: keyof typeof questions, answer: z.ZodType<Answer>, { body, signal }: Ask) {
      const client = await connect(body?.model ?? '', signal);
      try {
        return answer.parse(await questions[about](client, { model: '', input: [], ...body }));
      } catch (error) {
        throw failure(error, signal, modelFault('not-ollama', { host }, error));
      }
    },
    /** Ends with the line that says it is done, or throws. */
    async *stream<Line>(
      open: (client: Ollama) => Promise<AsyncIterable<unknown>>,
      schema: z.ZodType<Line>,
      { model, signal }: { model: string; signal: AbortSignal },
    ): AsyncGenerator<Line> {
      const client = await connect(model, signal, (response) => withSoundLines(response, model));
      try {
        for await (const line of await open(client)) yield schema.parse(line);
      } catch (error) {
        throw failure(error, signal, modelFault('broken-stream', { maker: 'Ollama' }, error));
      }
    },
  };
}
export type OllamaServer = ReturnType<typeof ollamaServer>;
