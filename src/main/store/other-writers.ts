import { deskCalls } from '@shared/calls';
import type { Notify } from '@shared/notice';
import { z } from 'zod';
import type { Database } from './database';

const LOOK_EVERY_MS = 1500;
const versionRow = z.object({ data_version: z.number() });

export function announceAllChanged(notify: Notify): void {
  for (const area of Object.keys(deskCalls)) notify({ kind: 'changed', area });
}

/** Keeps the window up with what the command line does beside it. Returns a function that stops watching. */
export function watchOtherWriters({ database, notify }: { database: Database; notify: Notify }): () => void {
  // It changes only when another connection commits.
  function version(): number | undefined {
    try {
      return database.get(versionRow, 'PRAGMA data_version')?.data_version;
    } catch {
      // Whatever is wrong with the store, the user's next call will report it.
      return undefined;
    }
  }
  let seen = version();
  const timer = setInterval(() => {
    const now = version();
    if (now !== seen) announceAllChanged(notify);
    seen = now;
  }, LOOK_EVERY_MS).unref();
  return () => clearInterval(timer);
}
