import type { Client } from '@shared/calls/clients';
import { z } from 'zod';
import type { Database } from '../store/database';
import { likenessKeys } from './names';

type Named = Pick<Client, 'id' | 'name'>;

/** Finds, among `clients`, those whose file may be the same person's as another's, unless the user has said otherwise. */
export function lookalikesAmong<One extends Named>(database: Database, clients: One[]) {
  const byKey = new Map<string, One[]>();
  for (const client of clients)
    for (const key of likenessKeys(client.name)) byKey.set(key, [...(byKey.get(key) ?? []), client]);
  const pairs = database.all(
    z.object({ pair: z.string() }),
    'SELECT first_id || second_id AS pair FROM distinct_clients',
  );
  const apart = new Set(pairs.map(({ pair }) => pair));

  return ({ id = '', name }: { id?: string; name: string }): One[] =>
    [...new Set(likenessKeys(name).flatMap((key) => byKey.get(key) ?? []))].filter(
      (other) => other.id !== id && !apart.has(id + other.id) && !apart.has(other.id + id),
    );
}

export function tellApart(database: Database, id: string, otherId: string): void {
  database.run('INSERT OR IGNORE INTO distinct_clients (first_id, second_id) VALUES (?, ?)', id, otherId);
}
