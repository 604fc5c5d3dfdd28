import { setTimeout } from 'node:timers/promises';
import Libsql from 'libsql';
import { closeConnection } from './closing';

// A lock's file stays empty: SQLite takes the operating system's lock on it, which ends the moment that its holder is killed.
const take = (lock: Libsql.Database, waitMs: number) =>
  lock.exec(`PRAGMA busy_timeout = ${waitMs}; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE`);

const BLOCKING_PATIENCE_MS = 10_000;

async function awaitTurn(lock: Libsql.Database, signal: AbortSignal | undefined, patienceMs: number): Promise<void> {
  for (const deadline = Date.now() + patienceMs; ; await setTimeout(20, undefined, { signal })) {
    try {
      take(lock, 0);
      return;
    } catch (error) {
      if (!/database is locked/.test(String(error)) || Date.now() >= deadline) throw error;
    }
  }
}

/** Runs `work` while no other process, and no other caller in this one, holds the lock. Out of patience, it is `busy`. */
export async function withLock<Result>(
  file: string,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
  patienceMs = Number.POSITIVE_INFINITY,
): Promise<Result> {
  const lock = new Libsql(file);
  try {
    await awaitTurn(lock, signal, patienceMs);
    return await work();
  } finally {
    closeConnection(lock);
  }
}

/** The same for brief work that cannot await. The process stands still while it waits. */
export function withLockSync<Result>(file: string, work: () => Result): Result {
  const lock = new Libsql(file);
  try {
    take(lock, BLOCKING_PATIENCE_MS);
    return work();
  } finally {
    closeConnection(lock);
  }
}
