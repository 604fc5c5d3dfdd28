import { asFault } from '@shared/fault';
import type { Notify } from '@shared/notice';
import type { Embedders } from '../models/embedders';
import type { Database } from '../store/database';
import { chore } from './chore';
import { countUnembedded, embedSome } from './importing/embedding';
import type { SearchIndex } from './index/search-index';

interface Needs {
  database: Database;
  embedders: Embedders;
  index: SearchIndex;
  notify: Notify;
  closing: AbortSignal;
}

const SYNC_EVERY_MS = 5000;
const RETRY_MS = 30_000;

/** What follows a change to the passages: embedding them, and writing them to the index. */
export function openUpkeep({ database, embedders, index, notify, closing }: Needs) {
  const running = new Set<Promise<unknown>>();
  let syncedAt = Date.now();
  let embedFailedAt = 0;
  let lastWarning = '';

  /** Keeps hold of work, so that closing can wait for it. */
  function track<Result>(work: Promise<Result>): Promise<Result> {
    running.add(work);
    const release = () => running.delete(work);
    work.then(release, release);
    return work;
  }

  /** For work that nobody awaits. A fault that keeps coming back is shown once. */
  function inBackground(work: Promise<unknown>): Promise<unknown> {
    return track(work).catch((error) => {
      const { wording } = asFault(error);
      if (!closing.aborted && wording.en !== lastWarning) notify({ kind: 'warning', wording });
      lastWarning = wording.en;
    });
  }

  const sync = chore(() => index.sync(false));
  function syncNowAndThen(): void {
    if (Date.now() - syncedAt < SYNC_EVERY_MS) return;
    syncedAt = Date.now();
    inBackground(sync());
  }

  const embed = chore(async () => {
    let done = 0;
    try {
      // The embedder is asked for anew each time, so that a change of setting takes effect at once.
      for (
        let embedder = await embedders.current();
        embedder && !closing.aborted;
        embedder = await embedders.current()
      ) {
        const count = await embedSome(database, embedder, closing);
        if (count === 0) break;
        done += count;
        notify({
          kind: 'progress',
          job: 'embed',
          done,
          total: done + countUnembedded(database, embedder),
          finished: false,
        });
        syncNowAndThen();
      }
    } catch (error) {
      embedFailedAt = Date.now();
      throw error;
    } finally {
      if (done > 0) notify({ kind: 'progress', job: 'embed', done, total: done, finished: true });
    }
  });

  /** Resolves when every passage is embedded and indexed. If the embedder fails, that is a warning, and keywords serve. */
  const settle = chore(async () => {
    await sync();
    await inBackground(embed());
    await index.sync(true);
  });

  return {
    track,
    inBackground,
    settle,
    /** Lets embedding and indexing go on beside an import. */
    keepUp(): void {
      if (closing.aborted) return;
      if (Date.now() - embedFailedAt > RETRY_MS) inBackground(embed());
      syncNowAndThen();
    },
    async idle(): Promise<void> {
      while (running.size > 0) await Promise.allSettled(running);
    },
  };
}
export type Upkeep = ReturnType<typeof openUpkeep>;
