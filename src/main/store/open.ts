import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asFault } from '@shared/fault';
import type { Notify } from '@shared/notice';
import { isInUse, moveSync } from '../platform/files';
import { type Layout, layoutOf } from '../platform/folders';
import { connect, type Database } from './database';
import { isDamage, storeFault, storeWording } from './faults';
import { beginAgain } from './fresh-start';
import { formatOf, migrate } from './migrate';
import { migrations } from './migrations';
import { freeBytes, makePrivate, prepareFolder } from './private-folder';
import { recordsSetAside, setAside, stampOf } from './set-aside';

const NEARLY_FULL_BYTES = 2 ** 20;
const SMALLEST_PAGE_BYTES = 512;
/** Lets the store hand its free pages back to the disk. */
const SHRINKABLE = 'PRAGMA auto_vacuum = INCREMENTAL';
const BUSY_ATTEMPTS = 200;

// SQLite does not wait its turn for this one, when two processes open a new folder together.
function useWriteAheadLog(database: Database): void {
  for (let attempt = 1; ; attempt++) {
    try {
      database.exec('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      if (asFault(error).code !== 'busy' || attempt === BUSY_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/**
 * SQLite takes a file cut to nothing for a new store. So a new one is given its first page under a lock, and one that
 * is found without it, by whoever holds that lock, is damaged.
 */
function beginIfNew(layout: Layout): void {
  const size = () => statSync(layout.database, { throwIfNoEntry: false })?.size;
  if ((size() ?? 0) >= SMALLEST_PAGE_BYTES) return;
  const lockFile = join(layout.root, 'store.lock');
  const lock = connect(lockFile);
  try {
    makePrivate(lockFile);
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    const found = size();
    if (found === undefined) beginStore(layout);
    else if (found < SMALLEST_PAGE_BYTES) throw new Error('file is not a database');
  } finally {
    lock.close();
  }
}

function beginStore(layout: Layout): void {
  const database = connect(layout.database);
  try {
    database.exec(SHRINKABLE);
  } catch (error) {
    database.close();
    rmSync(layout.database, { force: true });
    throw error;
  }
  database.close();
}

/** An older store takes the setting only by being written out again, which can wait if there is no room for it now. */
function makeShrinkable(database: Database): void {
  try {
    database.exec(`${SHRINKABLE}; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`);
  } catch (error) {
    if (isDamage(error)) throw error;
  }
}

function keepCopy(database: Database, layout: Layout, format: number): void {
  mkdirSync(layout.backups, { recursive: true, mode: 0o700 });
  const copy = join(layout.backups, `before-upgrade-${stampOf()}-format-${format}.db`);
  const part = `${copy}.${process.pid}.part`;
  try {
    database.run('VACUUM INTO ?', part);
    makePrivate(part);
    moveSync(part, copy);
  } finally {
    rmSync(part, { force: true });
  }
}

/** Leaves all that was saved in the one file, for whoever copies it. libsql's own close does not. */
function closeTidily(database: Database): void {
  try {
    database.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // Nothing is lost: the next opening reads the log.
  }
  database.close();
}

export function openStore({ layout }: { layout: Layout }, steps = migrations): Database {
  prepareFolder(layout);
  let opened: Database | undefined;
  try {
    beginIfNew(layout);
    const database = connect(layout.database);
    opened = database;
    makePrivate(layout.database);
    // Before any statement is prepared, so that a file that is no store can really be closed, and then moved.
    database.exec('SELECT 1 FROM sqlite_schema LIMIT 0');
    const format = formatOf(database);
    if (format > steps.length) throw storeFault('newer-folder', { format, known: steps.length, folder: layout.root });
    useWriteAheadLog(database);
    if (format > 0 && format < steps.length) keepCopy(database, layout, format);
    if (format < steps.length) migrate(database, steps);
    if (format === 1) makeShrinkable(database);
    return { ...database, close: () => closeTidily(database) };
  } catch (error) {
    opened?.release();
    // With no room for its log, SQLite reports only an I/O error.
    const isFull = /I\/O error|unable to open/i.test(String(error)) && freeBytes(layout.root) < NEARLY_FULL_BYTES;
    throw isFull ? asFault(new Error('ENOSPC', { cause: error })) : error;
  }
}

function setStoreAside(layout: Layout): string {
  try {
    return setAside(layout, layout.database);
  } catch (error) {
    if (!isInUse(error)) throw error;
    return beginAgain(layout);
  }
}

/** If `open` finds the store damaged, sets the file aside and opens an empty one, into which a backup can go. */
export function despiteDamage<Opened>(
  front: { folder: string; notify: Notify },
  open: () => Opened,
  latestBackup: (layout: Layout) => { path: string } | undefined,
): Opened {
  const layout = layoutOf(front.folder);
  // A store that has vanished from beside its backups is as lost as one that was cut to nothing.
  if (!existsSync(layout.database) && recordsSetAside(layout).length === 0 && latestBackup(layout))
    writeFileSync(layout.database, '', { flag: 'a', mode: 0o600 });
  try {
    return open();
  } catch (error) {
    if (!isDamage(error) || !existsSync(layout.database)) throw error;
    const file = setStoreAside(layout);
    const wording = storeWording('store-set-aside', { file, latest: latestBackup(layout)?.path ?? 'none' });
    front.notify({ kind: 'warning', wording });
    return open();
  }
}
