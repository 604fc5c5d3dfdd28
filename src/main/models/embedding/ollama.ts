import { Fault } from '@shared/fault';
import { z } from 'zod';
import { isLoopback } from '../../network/addresses';
import { type Embedder, meanOf, toUnit } from '../embedder';
import type { OllamaServer } from '../ollama/server';
import { embedderFault } from './faults';
import { closenessAbove, measureFloor, prefixesFor } from './traits';

const tagsSchema = z.object({
  models: z.array(z.object({ name: z.string(), digest: z.string().default(''), remote_host: z.string().optional() })),
});
const TIMEOUT_MS = { tags: 5000, embed: 120_000 };
const SHORTEST_HALVED = 20;

/** An embedding model of the Ollama on this machine. It reads every client's documents, so no other will do. */
export async function openOllamaEmbedder(name: string, { host, ask }: OllamaServer): Promise<Embedder> {
  // Left to itself Ollama drops the end of a long text and says nothing, so a text that does not fit goes in halves.
  async function embedWhole(texts: string[], prefix: string): Promise<Float32Array[]> {
    const input = texts.map((text) => prefix + (text.trim() || '.'));
    const answer = z.object({ embeddings: z.array(z.array(z.number()).min(1)).length(texts.length) });
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS.embed);
      const { embeddings } = await ask('embed', answer, { body: { model: name, input, truncate: false }, signal });
      return embeddings.map(toUnit);
    } catch (error) {
      const [first = ''] = texts;
      if (!(error instanceof Fault && error.code === 'context-overflow')) throw error;
      if (texts.length > 1) return (await Promise.all(texts.map((text) => embedWhole([text], prefix)))).flat();
      if (first.length < SHORTEST_HALVED) throw error;
      return [meanOf(await embedWhole([first.slice(0, first.length / 2), first.slice(first.length / 2)], prefix))];
    }
  }

  if (!isLoopback(new URL(host)) || /[:-]cloud$/.test(name)) throw embedderFault('embedder-remote', { name, host });
  const { models } = await ask('tags', tagsSchema, { signal: AbortSignal.timeout(TIMEOUT_MS.tags) });
  const model = models.find((listed) => listed.name === name || listed.name === `${name}:latest`);
  if (!model) throw embedderFault('embedder-not-pulled', { name });
  if (model.remote_host) throw embedderFault('embedder-remote', { name, host: model.remote_host });

  const prefixes = prefixesFor(name);
  const embed: Embedder['embed'] = (texts, as) => embedWhole(texts, prefixes[as]);
  return {
    id: `ollama:${name}@${model.digest.slice(0, 12)}`,
    embed,
    closeness: closenessAbove(await measureFloor(embed)),
  };
}
