import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Imported } from '@shared/calls/library';
import { reportOf } from '@shared/fault';
import type { Database } from '../../store/database';
import { documentsIn, type StoredDocument } from '../documents/documents';
import type { Revisions } from '../documents/revisions';
import { doubtsInWords } from '../readers/doubts';
import { READER_EDITION, type Reader } from '../readers/reader';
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
    return { path, status: 'ready', passages: former.passages, doubts: former.doubts ?? undefined };
  }

  let fingerprint = '';
  let isSame = false;
  let found: { digest: string; former?: StoredDocument; reading?: Awaited<ReturnType<Reader['read']>> };
  try {
    const stats = await stat(path);
    const digest = stats.size > MAX_HASHED_BYTES ? fingerprintOf(stats) : await digestOf(path);
    // Noted only now, so that the next scan tries again a file that was locked or whose drive faltered.
    fingerprint = fingerprintOf(stats);
    const former = await formerSelf(digest);
    isSame = document.status === 'ready' && document.digest === digest;
    const known = former || (isSame && document.reader >= READER_EDITION);
    found = { digest, former, reading: known ? undefined : await reader.read(path, options) };
  } catch (error) {
    options.signal.throwIfAborted();
    const fault = reportOf(faultAt(path, error));
    // What an earlier edition read of the same bytes is better than nothing. A password may yet be given.
    if (isSame) {
      const doubts = doubtsInWords([{ kind: 'earlier-reading', cause: fault.wording }]);
      const reader = fault.code.startsWith('password-') ? document.reader : READER_EDITION;
      documents.change(id, { ...done, fingerprint, reader, doubts: JSON.stringify(doubts) });
      return { path, status: 'unchanged', passages: document.passages, doubts };
    }
    // A file that is merely out of reach keeps its text. One that changed and cannot be read must not go on being quoted.
    if (document.status === 'ready' && (await isGone(path))) documents.change(id, done);
    else
      await revisions.write(
        id,
        { passages: [] },
        {
          queued: false,
          status: 'failed',
          fault: JSON.stringify(fault),
          fingerprint,
          digest: '',
          reader: READER_EDITION,
          doubts: null,
        },
      );
    return { path, status: 'failed', passages: 0, reason: fault.wording };
  }

  const { digest, former, reading } = found;
  if (former) return follow(former, fingerprint);
  if (!reading) {
    documents.change(id, { ...done, fingerprint });
    return { path, status: 'unchanged', passages: document.passages, doubts: document.doubts ?? undefined };
  }
  const { passages, doubts } = reading;
  const read = { fingerprint, digest, reader: READER_EDITION, doubts: doubts ? JSON.stringify(doubts) : null };
  // The same bytes are no new edition, so a date that the user set stands.
  await revisions.write(
    id,
    reading,
    { ...done, ...read, ...(isSame && { chosen_date: document.chosenDate }) },
    options.signal,
  );
  return { path, status: 'ready', passages: passages.length, doubts };
}
