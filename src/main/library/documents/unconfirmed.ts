import { z } from 'zod';
import type { Database } from '../../store/database';

/**
 * A transaction that does not wait for the disk, for work that would be done again if a power cut lost it. The next
 * ordinary commit makes it durable too.
 */
export function unconfirmed(database: Database, work: () => void): void {
  const usual = database.get(z.object({ synchronous: z.number() }), 'SELECT synchronous FROM pragma_synchronous');
  database.exec('PRAGMA synchronous = NORMAL');
  try {
    database.transaction(work);
  } finally {
    database.exec(`PRAGMA synchronous = ${usual?.synchronous ?? 'FULL'}`);
  }
}
