import { stat } from 'node:fs/promises';
import type { Database } from '../../store/database';
import { documentsIn } from '../documents/documents';
import { READER_EDITION } from '../readers/reader';
import { fingerprintOf } from './walk';

/** The documents that an earlier edition of the readers read or refused, and whose files are still there unchanged. */
export async function outdatedDocuments(database: Database): Promise<{ id: string; path: string }[]> {
  const outdated = [];
  const earlier = "reader < ? AND status IN ('ready', 'failed') AND NOT queued AND path NOT NULL";
  for (const { id, path, fingerprint } of documentsIn(database).where(earlier, READER_EDITION)) {
    const now = await stat(path ?? '').then(fingerprintOf, () => undefined);
    if (path && now === fingerprint) outdated.push({ id, path });
  }
  return outdated;
}
