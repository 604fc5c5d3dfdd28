import { z } from 'zod';
import type { Database } from './database';
import { storeFault } from './faults';

export function formatOf(database: Database): number {
  return database.get(z.object({ user_version: z.number() }), 'PRAGMA user_version')?.user_version ?? 0;
}

/** Takes a store to the last format of `steps`, wholly or not at all. */
export function migrate(database: Database, steps: string[]): void {
  // A step that rebuilds a table drops the old one, which would cascade.
  database.exec('PRAGMA foreign_keys = OFF');
  try {
    database.transaction(() => {
      // Read under the lock, since another process may have just done the work.
      const format = formatOf(database);
      if (format >= steps.length) return;
      for (const sql of steps.slice(format)) database.exec(sql);
      if (hasBrokenReferences(database)) throw storeFault('migration-failed', { format });
      database.exec(`PRAGMA user_version = ${steps.length}`);
    });
  } finally {
    database.exec('PRAGMA foreign_keys = ON');
  }
}

export function hasBrokenReferences(database: Database): boolean {
  return Boolean(database.get(z.unknown(), 'SELECT 1 FROM pragma_foreign_key_check LIMIT 1'));
}
