import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { asFault } from '@shared/fault';
import type { Notify } from '@shared/notice';
import { isInUse, moveSync } from '../platform/files';
import { type Layout, layoutOf } from '../platform/folders';
import { withLockSync } from '../platform/lock';
import { connect, type Database } from './database';
import { isDamage, storeFault, storeWording } from './faults';
import { beginAgain } from './fresh-start';
import { formatOf, migrate } from './migrate';
import { migrations } from './migrations';
import { freeBytes, makePrivate, prepareFolder } from './private-folder';
import { filesIn, setAside, stampOf, timeIn } from './set-aside';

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

/** A new store is given its first page under this lock, so whoever holds it never sees one half begun. */
function withStoreLock<Result>(layout: Layout, work: () => Result): Result {
  const file = join(layout.root, 'store.lock');
  return withLockSync(file, () => {
    makePrivate(file);
    return work();
  });
}

/** An empty file that outlasts the store. A folder from the first release has none, and is known by its backups. */
const markOf = (layout: Layout) => join(layout.root, 'store.begun');
const hadStore = (layout: Layout) =>
  existsSync(markOf(layout)) || filesIn(layout.backups).some((file) => timeIn(basename(file)));

/** SQLite takes a file that is gone, or cut to nothing, for a new store. In a folder that had one, either is damage. */
function beginIfNew(layout: Layout): void {
  const size = () => statSync(layout.database, { throwIfNoEntry: false })?.size;
  if ((size() ?? 0) >= SMALLEST_PAGE_BYTES) return;
  withStoreLock(layout, () => {
    if (size() === undefined && !hadStore(layout)) return beginStore(layout);
    if ((size() ?? 0) >= SMALLEST_PAGE_BYTES) return;
    // An empty file stands for one that is gone, so that setting it aside records the loss.
    writeFileSync(layout.database, '', { flag: 'a', mode: 0o600 });
    throw new Error('file is not a database');
  });
}

function beginStore(layout: Layout): void {
  const database = connect(layout.database);
  try {
    database.exec(SHRINKABLE);
    writeFileSync(markOf(layout), '', { mode: 0o600 });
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
    return withStoreLock(layout, () => {
      const aside = setAside(layout, layout.database);
      beginStore(layout);
      return aside;
    });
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
