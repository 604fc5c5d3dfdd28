import { setTimeout } from 'node:timers/promises';
import Libsql from 'libsql';
import { closeConnection } from './closing';

function tryToTake(lock: Libsql.Database): boolean {
  try {
    lock.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return true;
  } catch (error) {
    if (/database is locked/.test(String(error))) return false;
    throw error;
  }
}

/**
 * Runs `work` while no other process, and no other caller in this one, holds the lock. The file stays empty: SQLite
 * takes the operating system's lock on it, which ends the moment that its holder is killed.
 */
export async function withLock<Result>(
  file: string,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const lock = new Libsql(file);
  try {
    while (!tryToTake(lock)) await setTimeout(20, undefined, { signal });
    return await work();
  } finally {
    closeConnection(lock);
  }
}
