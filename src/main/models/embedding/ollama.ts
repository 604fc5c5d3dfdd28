import { Fault } from '@shared/fault';
import { z } from 'zod';
import { type Embedder, meanOf, toUnit } from '../embedder';
import { detailOf, embedderFault } from './faults';
import { closenessAbove, measureFloor, prefixesFor } from './traits';

const tagsSchema = z.object({
  models: z.array(z.object({ name: z.string(), digest: z.string(), remote_host: z.string().optional() })),
});
const vectorsSchema = z.object({ embeddings: z.array(z.array(z.number()).min(1)) });
const errorSchema = z.object({ error: z.string() });
const TIMEOUT_MS = 120_000;
const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(host).hostname);

/** An embedding model of the Ollama on this machine. */
export async function openOllamaEmbedder(name: string, host: string, send: typeof fetch): Promise<Embedder> {
  const failed = (error: unknown) =>
    error instanceof Fault ? error : embedderFault('embedder-ollama', { host, name, detail: detailOf(error) }, error);

  async function call<Shape>(path: string, shape: z.ZodType<Shape>, body?: object): Promise<Shape> {
    const response = await send(`${host.replace(/\/+$/, '')}/api/${path}`, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      redirect: 'error',
      signal: AbortSignal.timeout(body ? TIMEOUT_MS : 5000),
    });
    const answer: unknown = await response.json();
    if (!response.ok) throw new Error(errorSchema.safeParse(answer).data?.error ?? `HTTP ${response.status}`);
    return shape.parse(answer);
  }

  // Left to itself Ollama drops the end of a long text and says nothing, so a text that does not fit goes in halves.
  async function embedWhole(texts: string[], prefix: string): Promise<Float32Array[]> {
    try {
      const input = texts.map((text) => prefix + (text.trim() || '.'));
      const { embeddings } = await call('embed', vectorsSchema, { model: name, input, truncate: false });
      if (embeddings.length !== texts.length) throw new Error(`${embeddings.length} vectors for ${texts.length} texts`);
      return embeddings.map(toUnit);
    } catch (error) {
      const [first = ''] = texts;
      if (!/context length|too (long|large)/i.test(detailOf(error))) throw error;
      if (texts.length > 1) return (await Promise.all(texts.map((text) => embedWhole([text], prefix)))).flat();
      if (first.length < 20) throw error;
      return [meanOf(await embedWhole([first.slice(0, first.length / 2), first.slice(first.length / 2)], prefix))];
    }
  }

  if (!isLoopback(host)) throw embedderFault('embedder-remote', { name, host });
  const { models } = await call('tags', tagsSchema).catch((error) => Promise.reject(failed(error)));
  const model = models.find((listed) => listed.name === name || listed.name === `${name}:latest`);
  if (!model) throw embedderFault('embedder-not-pulled', { name });
  if (model.remote_host || /[:-]cloud$/.test(name)) throw embedderFault('embedder-remote', { name, host });

  const prefixes = prefixesFor(name);
  const embed: Embedder['embed'] = (texts, as) =>
    embedWhole(texts, prefixes[as]).catch((error) => Promise.reject(failed(error)));
  return {
    id: `ollama:${name}@${model.digest.slice(0, 12)}`,
    embed,
    closeness: closenessAbove(await measureFloor(embed)),
  };
}
