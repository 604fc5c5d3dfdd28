import { type LogEntry, logEntrySchema } from '@shared/calls/privacy';
import { z } from 'zod';
import type { Database } from '../store/database';

const KEPT_ENTRIES = 10_000;

export function networkLogIn(database: Database) {
  return {
    add({ purpose, host, bytes, outcome }: Omit<LogEntry, 'id' | 'at' | 'client'>, clientId?: string | null): void {
      const { lastId } = database.run(
        `INSERT INTO network_log (at, purpose, host, bytes, outcome, client_id)
         VALUES (?, ?, ?, ?, ?, (SELECT id FROM clients WHERE id = ?))`,
        Date.now(),
        purpose,
        host,
        bytes,
        outcome,
        clientId,
      );
      database.run('DELETE FROM network_log WHERE id <= ?', lastId - KEPT_ENTRIES);
    },
    latest: (limit: number) => ({
      entries: database.all(
        logEntrySchema,
        `SELECT l.id, at, purpose, host, bytes, outcome, name AS client
         FROM network_log l LEFT JOIN clients c ON c.id = client_id ORDER BY l.id DESC LIMIT ?`,
        limit,
      ),
      total: database.get(z.object({ total: z.number() }), 'SELECT count(*) AS total FROM network_log')?.total ?? 0,
    }),
  };
}
