import type { Imported } from '@shared/calls/library';
import type { Notify } from '@shared/notice';
import type { Hit } from '@shared/passage';
import type { Embedders } from '../models/embedders';
import type { Layout } from '../platform/folders';
import type { Spawn } from '../platform/worker';
import type { Database } from '../store/database';
import { catalogueOf, type View } from './documents/catalogue';
import { hitOf, readPassages, readStretch } from './documents/passages';
import { revisionsIn } from './documents/revisions';
import { shelfOf } from './documents/shelf';
import { libraryEdition, standingsIn } from './documents/standing';
import { viewingOf } from './documents/viewing';
import { healthOf, statusOf } from './health';
import { countUnembedded } from './importing/embedding';
import { foldersIn } from './importing/folders';
import { type ImportOptions, openImporter } from './importing/importer';
import { openWatching } from './importing/watching';
import { openSearchIndex } from './index/search-index';
import type { Reader } from './readers/reader';
import { type Retrieval, type RetrievalRequest, retrieve } from './retrieve/retrieval';
import { type SearchRequest, type SearchResult, search } from './retrieve/search';
import { openUpkeep } from './upkeep';

export type { SearchRequest, SearchResult };

interface Needs {
  database: Database;
  layout: Layout;
  embedders: Embedders;
  reader: Reader;
  notify: Notify;
  spawn: Spawn;
}

const ROUND_MS = 2000;
const ROUNDS_A_SETTLING = 30;
/** With no window to do it in the background, a search first embeds up to this many passages that are waiting. */
const EMBEDDED_ON_DEMAND = 500;
/** Searched for soon after the window opens, so that the first real question finds the index, dictionary and embedder loaded. */
const WARMING = { text: 'fee 费用', clientId: null, limit: 1 };

export function openLibrary(parts: Needs) {
  const { database, embedders, notify } = parts;
  const closer = new AbortController();
  const base = {
    ...parts,
    closing: closer.signal,
    revisions: revisionsIn(parts),
    standingsNow: standingsIn(database).now,
  };
  const index = openSearchIndex(base);
  const upkeep = openUpkeep({ ...base, index });
  const importer = openImporter({ ...base, onRead: upkeep.keepUp });
  const folders = foldersIn({ ...base, importer });
  const refreshWatches = openWatching({ ...base, folders, upkeep });
  let rounds: NodeJS.Timeout | undefined;

  /** In the window a change is done once keywords find it, and embedding goes on behind; elsewhere, once all is done. */
  function searchable<Result>(change: Promise<Result>): Promise<Result> {
    return upkeep.track(
      change.then(async (result) => {
        closer.signal.throwIfAborted();
        if (rounds) upkeep.inBackground(upkeep.settle());
        await (rounds ? index.sync(false) : upkeep.settle());
        return result;
      }),
    );
  }

  async function finishOutstanding(): Promise<void> {
    const embedder = await embedders.current();
    const waiting = embedder ? countUnembedded(database, embedder) : 0;
    if (waiting > 0 && waiting <= EMBEDDED_ON_DEMAND) await upkeep.settle();
    else if (index.isBehind()) await index.sync(false);
  }

  async function onceCurrent<Result>(searching: () => Promise<Result>): Promise<Result> {
    if (!rounds && !importer.isBusy()) await upkeep.track(finishOutstanding());
    return upkeep.track(searching());
  }

  return {
    shelf: shelfOf({ ...base, folders }),
    viewing: viewingOf({ ...base, importer }),
    folders,
    searchable,
    import: (paths: string[], options: ImportOptions): Promise<Imported[]> =>
      searchable(importer.import(paths, options)),
    survey: importer.survey,
    cancelImport: importer.cancel,
    status: () => statusOf(parts),
    /** For `doctor`. It first writes what is outstanding to the index, and rebuilds one that is lost or damaged. */
    health: () => upkeep.track(healthOf(parts, index)),

    search: (request: SearchRequest): Promise<SearchResult> => onceCurrent(() => search({ ...base, index }, request)),
    retrieve: (request: RetrievalRequest): Promise<Retrieval> =>
      onceCurrent(() => retrieve({ ...base, index }, request)),
    /** The documents that a turn may see, to list and to read. */
    catalogue: (view: View) => catalogueOf(database, base.standingsNow(), view),
    /** A passage with `reach` neighbours on each side, in reading order. Empty if this client may not see it. */
    around(passageId: number, reach: number, clientId: string | null): Hit[] {
      const [centre] = readPassages(database, [passageId], clientId);
      if (!centre) return [];
      const { standing } = base.standingsNow().of(centre.documentId);
      return readStretch(database, centre.documentId, [centre.position - reach, centre.position + reach], clientId).map(
        (passage) => hitOf(passage, 0, standing),
      );
    },

    /** Once a client's rows are gone from SQLite, deletes their index and whatever is remembered of them. */
    async purge(): Promise<void> {
      importer.passwords.clear();
      embedders.forget();
      await upkeep.track(index.purge());
    },
    /** Makes the index and the vectors agree with SQLite and the embedder, as after a restore. `afresh` rebuilds the index regardless. */
    async reconcile({ afresh = false } = {}): Promise<void> {
      await searchable(index.purge().then(() => (afresh ? index.discard() : undefined)));
    },

    /** Begins the window's background work: watched folders, unfinished imports, embedding. */
    start(): void {
      let edition = libraryEdition(database);
      let round = 0;
      rounds ??= setInterval(() => {
        upkeep.inBackground(
          refreshWatches().then(() => {
            const [before, now] = [edition, libraryEdition(database)];
            edition = now;
            // The command line may have changed the library, or an embedder may have come back.
            if (now !== before) notify({ kind: 'changed', area: 'library' });
            if (round === 0) upkeep.inBackground(search({ ...base, index }, WARMING));
            if (++round % ROUNDS_A_SETTLING === 0 && !importer.isBusy()) upkeep.inBackground(upkeep.settle());
          }),
        );
      }, ROUND_MS);
      upkeep.inBackground(
        searchable(base.revisions.sweepAll().then(index.purge).then(importer.resume).then(importer.readAgain)),
      );
    },
    /** Begins to mirror a folder, and resolves when what it holds can be searched. */
    async watch(path: string, clientId: string | null): Promise<void> {
      const id = await folders.add(path, clientId);
      if (rounds) await refreshWatches();
      await searchable(folders.scan(id));
    },
    async close(): Promise<void> {
      clearInterval(rounds);
      closer.abort();
      await refreshWatches();
      await upkeep.idle();
      index.close();
    },
  };
}
export type Library = ReturnType<typeof openLibrary>;
