import type { Imported } from '@shared/calls/library';
import type { Notify } from '@shared/notice';
import { z } from 'zod';
import type { Layout } from '../../platform/folders';
import { pacer } from '../../platform/pace';
import type { Database } from '../../store/database';
import { withinRoom } from '../../store/room';
import { documentsIn, type StoredDocument } from '../documents/documents';
import type { Revisions } from '../documents/revisions';
import { READER_EDITION, type Reader } from '../readers/reader';
import { scopeOf } from '../scope';
import { say } from '../wording';
import { type Claim, claimsOn, surveyOf } from './owners';
import { readFile } from './read-file';
import { outdatedDocuments } from './rereading';
import { type Found, rootOf, walk } from './walk';

interface Needs {
  database: Database;
  layout: Layout;
  reader: Reader;
  revisions: Revisions;
  notify: Notify;
  closing: AbortSignal;
  /** Called after each file. */
  onRead(): void;
}

export interface ImportOptions {
  clientId: string | null;
  origin?: StoredDocument['origin'];
  password?: string;
  /** A watched folder's own scan, which leaves alone what failed before and what the user removed. */
  routine?: boolean;
  /** The user has said that the practice may take these files even if they are a client's. */
  share?: boolean;
}

type Queued = { id: string; path: string };
const SLICE = 200;
const SKIPPED = ['not-a-file', 'another-clients-folder'];

function reasonFor(claim: Claim) {
  if (claim.why === 'kept-out') return say('kept-out');
  return claim.client ? say(`clients-${claim.why}`, { client: claim.client.label }) : say('namesakes-folder');
}

/** Queues files in SQLite, so that a restart loses none, and reads them one at a time. */
export function openImporter(needs: Needs) {
  const { database, layout, reader, notify, closing, onRead } = needs;
  const documents = documentsIn(database);
  /** Never stored: a protected file asks again in the next run, if it has changed or its page is wanted. */
  const passwords = new Map<string, string>();
  const progress = { done: 0, total: 0 };
  let cancelling = new AbortController();
  let turn: Promise<unknown> = Promise.resolve();

  function queue(found: Found, { clientId, origin = 'file', routine }: ImportOptions): Imported | Queued {
    const { path } = found;
    if ('fault' in found)
      return {
        path,
        status: SKIPPED.includes(found.fault.code) ? 'skipped' : 'failed',
        passages: 0,
        reason: found.fault.wording,
      };
    const reason = reader.skipReason(path);
    if (reason) return { path, status: 'skipped', passages: 0, reason };
    const known = documents.at(path, clientId);
    if (!known) return { id: documents.add(origin, clientId, { path }), path };
    const isCurrent = known.status === 'ready' && known.reader >= READER_EDITION;
    const asBefore = known.fingerprint === found.fingerprint && !known.queued && (isCurrent || routine);
    if (asBefore || (routine && known.status === 'excluded'))
      return { path, status: 'unchanged', passages: known.passages, doubts: known.doubts ?? undefined };
    documents.change(known.id, { queued: true, ...(known.status === 'excluded' && { status: 'new' }) });
    return { id: known.id, path };
  }

  async function read({ id, path }: Queued, signal: AbortSignal): Promise<Imported> {
    const stopped: Imported = { path, status: 'skipped', passages: 0, reason: say('import-cancelled') };
    const document = signal.aborted ? undefined : documents.byId(id);
    if (!document || document.status === 'excluded') return stopped;
    notify({ kind: 'progress', job: 'import', ...progress, label: document.name, finished: false });
    try {
      return await withinRoom(database, () =>
        readFile(needs, { ...document, path }, { password: passwords.get(path), signal }),
      );
    } catch (error) {
      if (signal.aborted || !documents.byId(id)) return stopped;
      throw error;
    } finally {
      onRead();
    }
  }

  /** Two imports take turns file by file, so that one dropped file does not wait for a whole folder. */
  async function readAll(entries: (Imported | Queued)[], signal: AbortSignal): Promise<Imported[]> {
    let left = entries.filter((entry) => 'id' in entry).length;
    if (left === 0) return entries as Imported[];
    progress.total += left;
    notify({ kind: 'changed', area: 'library' });
    const results: Imported[] = [];
    try {
      for (const entry of entries) {
        if (!('id' in entry)) results.push(entry);
        else {
          const reading = turn.then(() => read(entry, signal));
          turn = reading.catch(() => {});
          results.push(await reading);
          progress.done++;
          left--;
        }
      }
      return results;
    } finally {
      progress.total -= left;
      if (progress.done === progress.total) {
        notify({ kind: 'progress', job: 'import', ...progress, finished: true });
        Object.assign(progress, { done: 0, total: 0 });
      }
    }
  }

  const stopSignal = () => AbortSignal.any([cancelling.signal, closing]);

  function othersFolders(clientId: string | null): string[] {
    const sql = 'SELECT path FROM watched_folders WHERE client_id <> ?';
    return database.all(z.object({ path: z.string() }), sql, scopeOf(clientId)).map(({ path }) => path);
  }

  const readable = (found: Found[]) => found.filter((file) => !('fault' in file) && !reader.skipReason(file.path));

  /** A file that is named outright was asked for, so it goes in with a warning. */
  async function claimsToHeed(found: Found[], roots: string[], { clientId, origin, share }: ImportOptions) {
    const claims =
      share || origin === 'sample'
        ? new Map<string, Claim>()
        : await claimsOn(database, readable(found), roots, clientId);
    for (const path of roots) {
      const claim = claims.get(path);
      if (claim?.why === 'held')
        notify({ kind: 'warning', wording: say('now-shared', { path, client: claim.client.label }) });
      claims.delete(path);
    }
    return claims;
  }

  async function importFound(
    found: Found[],
    roots: string[],
    options: ImportOptions,
    signal: AbortSignal,
  ): Promise<Imported[]> {
    const claims = await claimsToHeed(found, roots, options);
    function queueUnlessClaimed(file: Found): Imported | Queued {
      const claim = claims.get(file.path);
      return claim
        ? { path: file.path, status: 'skipped', passages: 0, reason: reasonFor(claim) }
        : queue(file, options);
    }
    const entries: (Imported | Queued)[] = [];
    const pause = pacer();
    for (let at = 0; at < found.length && !signal.aborted; at += SLICE) {
      entries.push(...database.transaction(() => found.slice(at, at + SLICE).map(queueUnlessClaimed)));
      await pause();
    }
    if (options.password) for (const { path } of found) passwords.set(path, options.password);
    return readAll(entries, signal);
  }

  return {
    importFound,
    stopSignal,
    passwords,
    isBusy: () => progress.total > 0,
    async import(paths: string[], options: ImportOptions): Promise<Imported[]> {
      const signal = stopSignal();
      const found = await walk(paths, layout.root, signal, othersFolders(options.clientId)).catch((error) =>
        signal.aborted ? [] : Promise.reject(error),
      );
      return importFound(found, await Promise.all(paths.map(rootOf)), options, signal);
    },
    async survey(paths: string[]) {
      const found = await walk(paths, layout.root, closing, othersFolders(null));
      return surveyOf(database, readable(found), await Promise.all(paths.map(rootOf)));
    },
    /** Goes on with what an earlier run left queued. */
    resume: () =>
      readAll(
        documents.where('queued').flatMap(({ id, path }) => (path ? { id, path } : [])),
        stopSignal(),
      ),
    /** Reads again what an earlier edition of the readers stored. Each document stays searchable meanwhile. */
    async readAgain() {
      const signal = stopSignal();
      return readAll(await outdatedDocuments(database), signal);
    },
    /** What has been read stays; the rest leaves the queue. */
    async cancel(): Promise<void> {
      cancelling.abort();
      cancelling = new AbortController();
      await turn;
      database.run("DELETE FROM documents WHERE queued AND status = 'new'");
      database.run('UPDATE documents SET queued = 0 WHERE queued');
    },
  };
}
export type Importer = ReturnType<typeof openImporter>;
