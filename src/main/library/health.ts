import type { LibraryStatus } from '@shared/calls/library';
import { z } from 'zod';
import type { Embedders } from '../models/embedders';
import type { Database } from '../store/database';
import { countUnembedded } from './importing/embedding';
import type { SearchIndex } from './index/search-index';

interface Needs {
  database: Database;
  embedders: Embedders;
}

const countsSchema = z.object({
  documents: z.number(),
  passages: z.number(),
  failed: z.number(),
  waiting: z.number(),
  samples: z.number(),
});
const COUNTS = `SELECT total(status = 'ready') AS documents, total(passages) AS passages, total(status = 'failed') AS failed,
  total(queued) AS waiting, total(origin = 'sample') AS samples FROM documents`;

/** Counts cover the practice and every client. */
export async function statusOf({ database, embedders }: Needs, prove = false): Promise<LibraryStatus> {
  const embedder = await embedders.state({ prove });
  const working = embedder.fault ? undefined : await embedders.current();
  return {
    ...countsSchema.parse(database.get(countsSchema, COUNTS)),
    unembedded: working ? countUnembedded(database, working) : 0,
    search: working ? 'hybrid' : 'keyword',
    embedder,
  };
}

export async function healthOf(needs: Needs, index: SearchIndex): Promise<LibraryStatus & { indexAgrees: boolean }> {
  return { indexAgrees: await index.agrees(), ...(await statusOf(needs, true)) };
}
