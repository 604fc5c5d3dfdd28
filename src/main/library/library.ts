import type { Hit } from '@shared/passage';
import { unbuilt } from '../platform/unbuilt';

export interface SearchRequest {
  text: string;
  /** The user's earlier messages, oldest first, when `text` is a follow-up. */
  context?: string[];
  /** The practice's documents are searched, and this client's. */
  clientId: string | null;
  limit: number;
  signal?: AbortSignal;
}

export interface SearchResult {
  /** Best first. A document in force comes before one that it replaces. */
  hits: Hit[];
  /** False when even the best hit has nothing to do with the question. */
  relevant: boolean;
  mode: 'keyword' | 'hybrid';
}

export interface Library {
  search(request: SearchRequest): Promise<SearchResult>;
  /** A passage with `reach` neighbours on each side, in reading order. Empty if this client may not see it. */
  around(passageId: number, reach: number, clientId: string | null): Hit[];
  /** Once a client's rows are gone from SQLite, rewrites the index and deletes any files kept for them. */
  purge(): Promise<void>;
  /** Makes the index agree with SQLite, as after a restore. */
  reconcile(): Promise<void>;
  /** Begins the window's background work: watched folders, unfinished imports, embedding. */
  start(): void;
  close(): Promise<void>;
}

export function openLibrary(_parts: object): Library {
  return unbuilt<Library>({
    search: async () => ({ hits: [], relevant: false, mode: 'keyword' }),
    purge: async () => {},
    reconcile: async () => {},
  });
}
