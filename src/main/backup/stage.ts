import { statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Layout } from '../platform/folders';
import { isIntact, snapshot } from '../store/background';
import type { Database } from '../store/database';
import { isDamage } from '../store/faults';
import { formatOf, hasBrokenReferences, migrate } from '../store/migrate';
import { migrations } from '../store/migrations';
import { bytesOf, headerOf, unpack } from './archive';
import { contentsOf, unstowSettings, withDatabase } from './contents';
import { backupFault } from './faults';
import { isLiveFile } from './write';

const SQLITE_SIGNATURE = 'SQLite format 3';

/** The copy taken before an upgrade is a plain database, which the older release can open as it is. */
export const isPlainStore = async (file: string) =>
  String(await bytesOf(file, 0, SQLITE_SIGNATURE.length)) === SQLITE_SIGNATURE;

/** What can be told of a backup without its passphrase. */
export async function glanceAt(layout: Layout, file: string): Promise<{ madeAt: number; encrypted: boolean }> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) throw backupFault('no-such-backup', { file });
  if (!found.isFile() || isLiveFile(layout, file)) throw backupFault('not-a-backup', { file });
  if (await isPlainStore(file)) return { madeAt: Math.round(found.mtimeMs), encrypted: false };
  const { madeAt, seal } = headerOf(file);
  return { madeAt, encrypted: Boolean(seal) };
}

/** Writes the store that `file` holds to `store`, and checks every page of it. */
export async function extractStore(file: string, store: string, passphrase?: string): Promise<void> {
  const extracting = (await isPlainStore(file)) ? snapshot(file, store) : unpack(file, store, passphrase);
  await extracting.catch((error) => {
    throw isDamage(error) ? backupFault('backup-damaged', { file }) : error;
  });
  if (!(await isIntact(store))) throw backupFault('backup-damaged', { file });
}

function columnsIn(database: Database): string {
  const sql = `SELECT t.name || '.' || c.name AS name FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY 1`;
  return JSON.stringify(database.all(z.object({ name: z.string() }), sql));
}

function columnsOfFormat(format: number): string {
  return withDatabase(':memory:', (empty) => {
    migrate(empty, migrations.slice(0, format));
    return columnsIn(empty);
  });
}

/** A backup unpacked, verified and brought to the current format, with nothing of the user's touched. */
export async function stage(workroom: string, file: string, passphrase?: string) {
  const store = join(workroom, 'staged.db');
  await extractStore(file, store, passphrase);
  return withDatabase(store, (database) => {
    const format = formatOf(database);
    if (format > migrations.length) throw backupFault('newer-backup', { file });
    if (format < 1) throw backupFault('not-a-backup', { file });
    const settings = unstowSettings(database);
    if (hasBrokenReferences(database)) throw backupFault('backup-damaged', { file });
    if (columnsIn(database) !== columnsOfFormat(format)) throw backupFault('not-a-backup', { file });
    migrate(database, migrations);
    return { store, settings, contents: contentsOf(database) };
  });
}
