import { LRUCache } from 'lru-cache';
import type { Embedder } from '../embedder';

const REMEMBERED = 1000;
/** Small enough that a stop is heeded at once, and that a turn's texts slip in between an import's. */
const SLICE = 16;

function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** The classifier, search and experience all embed one question; it is worked out once, even when they ask at once. */
export function remembering(embedder: Embedder): Embedder & { forget(): void } {
  const recent = {
    query: new LRUCache<string, Promise<Float32Array>>({ max: REMEMBERED }),
    passage: new LRUCache<string, Promise<Float32Array>>({ max: REMEMBERED }),
  };

  function embedSlice(texts: string[], as: 'query' | 'passage'): Promise<Float32Array[]> {
    const unseen = [...new Set(texts)].filter((text) => !recent[as].get(text));
    if (unseen.length > 0) {
      const vectors = embedder.embed(unseen, as);
      vectors.catch(() => unseen.map((text) => recent[as].delete(text)));
      for (const [i, text] of unseen.entries())
        recent[as].set(
          text,
          vectors.then((all) => all[i] as Float32Array),
        );
    }
    return Promise.all(texts.map((text) => recent[as].get(text) as Promise<Float32Array>));
  }

  return {
    ...embedder,
    async embed(texts, as, signal) {
      const vectors: Float32Array[] = [];
      for (let at = 0; at < texts.length; at += SLICE) {
        signal?.throwIfAborted();
        vectors.push(...(await unlessAborted(embedSlice(texts.slice(at, at + SLICE), as), signal)));
      }
      return vectors;
    },
    forget() {
      recent.query.clear();
      recent.passage.clear();
    },
  };
}
