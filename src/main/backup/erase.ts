import { join } from 'node:path';
import type { Copy } from '@shared/calls/backups';
import { asFault } from '@shared/fault';
import { z } from 'zod';
import { move, remove } from '../platform/files';
import { snapshot } from '../store/background';
import type { Database } from '../store/database';
import { makePrivate } from '../store/private-folder';
import { recordsSetAside } from '../store/set-aside';
import { headerOf, pack } from './archive';
import { withDatabase } from './contents';
import { copiesIn } from './copies';
import { backupWording } from './faults';
import { extractStore, isPlainStore } from './stage';
import type { BackupParts } from './write';

export type Erase = (database: Database) => void;

const UNREADABLE = ['backup-damaged', 'not-a-backup'];

async function rewrite({ path, madeAt }: Copy, workroom: string, erase: Erase): Promise<void> {
  const [opened, clean] = [join(workroom, 'opened.db'), join(workroom, 'clean.db')];
  for (const file of [opened, clean]) await remove(file);
  await extractStore(path, opened);
  const changed = withDatabase(opened, (database) => {
    erase(database);
    return database.get(z.object({ n: z.number() }), 'SELECT total_changes() AS n')?.n;
  });
  if (!changed) return;
  await snapshot(opened, clean);
  makePrivate(clean);
  if (await isPlainStore(path)) return move(clean, path);
  const { practice, empty } = headerOf(path);
  await pack(clean, path, { madeAt, practice, empty });
}

/** What `look` finds in the store of each copy that can be read. */
export async function lookInCopies<Found>({ layout }: BackupParts, workroom: string, look: (store: Database) => Found) {
  const opened = join(workroom, 'opened.db');
  const found: Found[] = [];
  for (const { path } of copiesIn(layout)) {
    try {
      await remove(opened);
      await extractStore(path, opened);
      found.push(withDatabase(opened, look));
    } catch (error) {
      if (!UNREADABLE.includes(asFault(error).code)) throw error;
    }
  }
  return found;
}

/** A damaged file cannot be searched for one client's words, so it goes whole. */
export async function eraseFromCopies({ layout, notify }: BackupParts, workroom: string, erase: Erase): Promise<void> {
  async function discard(file: string): Promise<void> {
    await remove(file);
    if (!/-(wal|shm)$/.test(file))
      notify({ kind: 'warning', wording: backupWording('damaged-copy-deleted', { file }) });
  }

  for (const copy of copiesIn(layout)) {
    await rewrite(copy, workroom, erase).catch((error) => {
      if (!UNREADABLE.includes(asFault(error).code)) throw error;
      return discard(copy.path);
    });
  }
  for (const file of recordsSetAside(layout)) await discard(file);
}
