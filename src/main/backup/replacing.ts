import { statSync } from 'node:fs';
import { join } from 'node:path';
import { asFault } from '@shared/fault';
import { z } from 'zod';
import type { Database } from '../store/database';
import { headerOf, unpack } from './archive';
import { contentsOf, isEmpty, withDatabase } from './contents';
import { backupFault } from './faults';

const recordIdsIn = (store: Database) =>
  store
    .all(
      z.object({ id: z.string() }),
      'SELECT id FROM clients UNION SELECT id FROM conversations UNION SELECT id FROM documents',
    )
    .map(({ id }) => id);

export const labelOf = (store: Database) => ({
  practice: store.get(z.object({ identity: z.string() }), 'SELECT identity FROM practice')?.identity,
  empty: isEmpty(contentsOf(store)),
});

/**
 * Throws unless the backup `file` is an earlier one of the practice whose store is `copy`. Where the file's label does
 * not say so, as a backup from the first release cannot, it is opened: two stores of one practice share some record.
 */
export async function checkReplacing(file: string, copy: string, workroom: string, passphrase?: string): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  const ours = withDatabase(copy, labelOf);
  const opened = join(workroom, 'replaced.db');
  try {
    const theirs = headerOf(file);
    if (ours.empty && theirs.empty === false) throw backupFault('replaces-full', { file });
    if (theirs.practice && theirs.practice === ours.practice) return;
    await unpack(file, opened, passphrase);
    const [held, own] = [withDatabase(opened, recordIdsIn), new Set(withDatabase(copy, recordIdsIn))];
    if (ours.empty && held.length > 0) throw backupFault('replaces-full', { file });
    const isSame = held.some((id) => own.has(id)) || (held.length === 0 && !theirs.practice);
    if (!isSame) throw backupFault('replaces-another', { file });
  } catch (error) {
    const isClosed = ['passphrase-needed', 'wrong-passphrase', 'newer-backup', 'backup-damaged'].includes(
      asFault(error).code,
    );
    throw isClosed ? backupFault('replaces-unknown', { file }) : error;
  }
}
