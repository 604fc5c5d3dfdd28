import { dirname } from 'node:path';
import { asFault } from '@shared/fault';
import { z } from 'zod';
import { type Database, MAX_LOG_PAGES } from './database';
import { freeBytes } from './private-folder';

const PLENTY_BYTES = 2 ** 31;
/** What bulk work leaves free on a disk that has it: enough for the log, the day's notes and a backup's lock. */
const RESERVE_BYTES = 2 * 2 ** 20;
const USUAL_LIMITS = `PRAGMA max_page_count = 1073741823; PRAGMA wal_autocheckpoint = ${MAX_LOG_PAGES}`;
const SMALL_LOG_PAGES = 64;

const atWork = new WeakMap<Database, number>();

const pragma = (database: Database, name: string) =>
  database.get(z.object({ value: z.number() }), `SELECT ${name} AS value FROM pragma_${name}`)?.value ?? 0;

/** In small steps, since each passes through the log, for which there is little room. */
function giveBack(database: Database): void {
  for (let free = pragma(database, 'freelist_count'), before = free + 1; free > 0 && free < before; ) {
    database.transaction(() => {
      for (let page = 0; page < SMALL_LOG_PAGES; page++) database.exec('PRAGMA incremental_vacuum(1)');
    });
    [before, free] = [free, pragma(database, 'freelist_count')];
  }
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
}

/**
 * Runs bulk writes so that they stop short of filling the disk, and gives back what they took if they fail for want of
 * room. On a disk that is quite full SQLite cannot even delete: that too goes through a log, which it cannot empty.
 */
export async function withinRoom<Result>(database: Database, work: () => Result | Promise<Result>): Promise<Result> {
  const file = database.get(
    z.object({ file: z.string() }),
    "SELECT file FROM pragma_database_list WHERE name = 'main'",
  )?.file;
  if (!file || freeBytes(dirname(file)) > PLENTY_BYTES) return work();

  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  // The search index of what is written needs room too.
  const spare = Math.max(0, freeBytes(dirname(file)) - RESERVE_BYTES) / 2;
  const pages = pragma(database, 'page_count') + Math.floor(spare / pragma(database, 'page_size'));
  database.exec(`PRAGMA max_page_count = ${pages}; PRAGMA wal_autocheckpoint = ${SMALL_LOG_PAGES}`);
  atWork.set(database, (atWork.get(database) ?? 0) + 1);
  try {
    return await work();
  } catch (error) {
    if (asFault(error).code === 'disk-full') giveBack(database);
    throw error;
  } finally {
    atWork.set(database, (atWork.get(database) ?? 1) - 1);
    if (!atWork.get(database)) database.exec(USUAL_LIMITS);
  }
}
