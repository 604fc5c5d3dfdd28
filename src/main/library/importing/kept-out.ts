import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Database } from '../../store/database';

const digestOf = (path: string) => createHash('sha256').update(path).digest('hex');

/** From now on the practice takes this file or folder in only if it is asked for by name. */
export function keepOut(database: Database, path: string): void {
  database.run('INSERT OR IGNORE INTO kept_out (path_digest) VALUES (?)', digestOf(path));
}

export function keptOutTest(database: Database): (path: string) => boolean {
  const rows = database.all(z.object({ digest: z.string() }), 'SELECT path_digest AS digest FROM kept_out');
  const digests = new Set(rows.map(({ digest }) => digest));
  return (path) => digests.size > 0 && digests.has(digestOf(path));
}
