import type { Embedder } from './embedder';

export interface Embedders {
  /** The embedder that the settings name, or undefined while it is not to be had. It remembers recent queries. */
  current(): Promise<Embedder | undefined>;
  /** Drops remembered texts from memory. */
  forget(): void;
  close(): void;
}

export function openEmbedders(_parts: object): Embedders {
  return { current: async () => undefined, forget() {}, close() {} };
}
