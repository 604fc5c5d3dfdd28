import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Written } from '@shared/calls/backups';
import type { Notify } from '@shared/notice';
import type { Layout } from '../platform/folders';
import { isIntact, snapshot } from '../store/background';
import { isDamage } from '../store/faults';
import type { SettingsStore } from '../store/settings';
import { isArchive, pack } from './archive';
import { awaitsRestore, contentsOf, stowSettings, withDatabase } from './contents';
import { copyPath, type RotatingKind, rotate } from './copies';
import { backupFault } from './faults';
import { checkReplacing, labelOf } from './replacing';

export interface BackupParts {
  layout: Layout;
  settings: SettingsStore;
  notify: Notify;
}

export interface BackupFile {
  path: string;
  passphrase?: string;
  /** The user has agreed that it may replace any backup that is there. */
  replace?: boolean;
}

const realPathOf = (file: string) =>
  existsSync(file) ? realpathSync(file) : join(realpathSync(dirname(file)), basename(file));

export const isInDataFolder = (layout: Layout, file: string) =>
  realPathOf(file).startsWith(realpathSync(layout.root) + sep);

/** Such a file must not even be read: closing it would drop this process's lock on the store. */
export const isLiveFile = (layout: Layout, file: string) =>
  [layout.database, `${layout.database}-wal`, `${layout.database}-shm`, layout.settings]
    .map(realPathOf)
    .includes(realPathOf(file));

/** A backup may replace an older backup, and nothing else. */
export async function checkDestination(layout: Layout, file: string): Promise<void> {
  if (!existsSync(dirname(file))) throw backupFault('no-such-folder', { folder: dirname(file) });
  const found = statSync(file, { throwIfNoEntry: false });
  const isFree = !isLiveFile(layout, file) && (!found || (found.isFile() && (!found.size || (await isArchive(file)))));
  if (!isFree) throw backupFault('would-overwrite', { file });
}

/** Checks the copy before it is called a backup. */
export async function writeBackup(
  { layout, settings }: BackupParts,
  workroom: string,
  { path, passphrase, replace, madeAt = Date.now() }: BackupFile & { madeAt?: number },
): Promise<Written> {
  const copy = join(workroom, 'snapshot.db');
  await snapshot(layout.database, copy).catch((error) => {
    throw isDamage(error) ? backupFault('store-damaged') : error;
  });
  if (!(await isIntact(copy))) throw backupFault('store-damaged');
  const contents = withDatabase(copy, (database) => {
    stowSettings(database, settings.get());
    return contentsOf(database);
  });
  if (existsSync(path) && awaitsRestore(layout, contents)) throw backupFault('awaits-restore', { file: path });
  if (!replace) await checkReplacing(path, copy, workroom, passphrase);
  await pack(copy, path, { madeAt, passphrase, ...withDatabase(copy, labelOf) });
  return { path, madeAt, bytes: statSync(path).size, encrypted: Boolean(passphrase), ...contents };
}

export async function writeCopy(parts: BackupParts, workroom: string, kind: RotatingKind): Promise<Written> {
  const madeAt = Date.now();
  const written = await writeBackup(parts, workroom, { path: copyPath(parts.layout, kind, madeAt), madeAt });
  await rotate(parts.layout, kind);
  return written;
}
