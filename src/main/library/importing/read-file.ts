import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Imported } from '@shared/calls/library';
import { reportOf } from '@shared/fault';
import type { Database } from '../../store/database';
import { documentsIn, type StoredDocument } from '../documents/documents';
import type { Revisions } from '../documents/revisions';
import type { Reader } from '../readers/reader';
import { faultAt, fingerprintOf, isGone } from './walk';

interface Needs {
  database: Database;
  reader: Reader;
  revisions: Revisions;
}

/** The reader refuses a larger file at once, so it is not worth hashing. */
const MAX_HASHED_BYTES = 220_000_000;

export async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** Brings one queued document up to date with its file. Only a failure of the store itself is thrown. */
export async function readFile(
  { database, reader, revisions }: Needs,
  document: StoredDocument & { path: string },
  options: { password?: string; signal: AbortSignal },
): Promise<Imported> {
  const documents = documentsIn(database);
  const { id, path } = document;
  const done = { queued: false, status: 'ready', fault: null };

  /** The document that this file was before it moved. It keeps its id, and so its date and its citations. */
  async function formerSelf(digest: string): Promise<StoredDocument | undefined> {
    if (document.status !== 'new') return undefined;
    for (const twin of documents.where(
      "digest = ? AND +scope = ? AND status = 'ready' AND path NOT NULL",
      digest,
      document.scope,
    ))
      if (await isGone(twin.path ?? '')) return twin;
    return undefined;
  }

  async function follow(former: StoredDocument, fingerprint: string): Promise<Imported> {
    const name = basename(path);
    // A name's words are among a passage's terms.
    if (name !== former.name) {
      const reading = { passages: await revisions.passagesOf(former), effectiveFrom: former.statedDate ?? undefined };
      await revisions.write(former.id, reading, { name });
    }
    database.transaction(() => {
      database.run('DELETE FROM documents WHERE id = ?', id);
      documents.change(former.id, { ...done, path, fingerprint });
    });
    return { path, status: 'ready', passages: former.passages };
  }

  let fingerprint = '';
  let found: { digest: string; former?: StoredDocument; reading?: Awaited<ReturnType<Reader['read']>> };
  try {
    const stats = await stat(path);
    const digest = stats.size > MAX_HASHED_BYTES ? fingerprintOf(stats) : await digestOf(path);
    // Noted only now, so that the next scan tries again a file that was locked or whose drive faltered.
    fingerprint = fingerprintOf(stats);
    const former = await formerSelf(digest);
    const known = former || (document.status === 'ready' && document.digest === digest);
    found = { digest, former, reading: known ? undefined : await reader.read(path, options) };
  } catch (error) {
    options.signal.throwIfAborted();
    const fault = reportOf(faultAt(path, error));
    // A file that is merely out of reach keeps its text. One that changed and cannot be read must not go on being quoted.
    if (document.status === 'ready' && (await isGone(path))) documents.change(id, done);
    else
      await revisions.write(
        id,
        { passages: [] },
        { queued: false, status: 'failed', fault: JSON.stringify(fault), fingerprint, digest: '' },
      );
    return { path, status: 'failed', passages: 0, reason: fault.wording };
  }

  const { digest, former, reading } = found;
  if (former) return follow(former, fingerprint);
  if (!reading) {
    documents.change(id, { ...done, fingerprint });
    return { path, status: 'unchanged', passages: document.passages };
  }
  await revisions.write(id, reading, { ...done, fingerprint, digest }, options.signal);
  return { path, status: 'ready', passages: reading.passages.length };
}
