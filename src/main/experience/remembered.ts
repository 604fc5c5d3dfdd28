import { createHash } from 'node:crypto';
import { z } from 'zod';
import { type Database, json } from '../store/database';

const DAY_MS = 24 * 60 * 60 * 1000;

export const digestOf = (parts: unknown[]) => createHash('sha256').update(JSON.stringify(parts)).digest('hex');

/** SQL that holds while the client bound to `?2` is the practice or has not been erased. */
export const OWNER_EXISTS = '(?2 IS NULL OR EXISTS (SELECT 1 FROM clients WHERE id = ?2))';

interface Entry<Value> {
  clientId: string | null;
  key: unknown[];
  shape: z.ZodType<Value>;
  days: number;
}

/** What `make` gave for this client and key, until it expires. A failure or an empty result is not kept. */
export async function remembered<Value extends { length: number }>(
  database: Database,
  { clientId, key, shape, days }: Entry<Value>,
  make: () => Promise<Value>,
): Promise<{ value: Value; cached: boolean }> {
  const digest = digestOf([clientId, ...key]);
  const sql = 'SELECT value FROM remembered WHERE key = ? AND client_id IS ? AND expires_at > ?';
  const kept = database.get(z.object({ value: json(shape) }), sql, digest, clientId, Date.now());
  if (kept) return { value: kept.value, cached: true };

  const value = await make();
  database.run('DELETE FROM remembered WHERE expires_at <= ?', Date.now());
  if (value.length > 0) {
    database.run(
      `INSERT OR REPLACE INTO remembered (key, client_id, value, expires_at) SELECT ?1, ?2, ?3, ?4 WHERE ${OWNER_EXISTS}`,
      digest,
      clientId,
      JSON.stringify(value),
      Date.now() + days * DAY_MS,
    );
  }
  return { value, cached: false };
}
