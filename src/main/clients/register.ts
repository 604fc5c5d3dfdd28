import { randomUUID } from 'node:crypto';
import messages from '@resources/messages/clients.json';
import type { Client } from '@shared/calls/clients';
import { faultsFrom } from '@shared/fault';
import { once } from '@shared/once';
import { z } from 'zod';
import { type Database, flag } from '../store/database';

const fault = faultsFrom(messages);

const row = z.object({ id: z.string(), name: z.string(), localOnly: flag });
const SELECT = 'SELECT id, name, local_only AS localOnly FROM clients';
const alphabet = once(() => new Intl.Collator(['zh', 'en'], { numeric: true }));

const tidy = (name: string) =>
  name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\u200B\uFEFF\u202A-\u202E\u2066-\u2069]/g, '')
    .trim();

// Lower, upper, lower folds ß and ς as Unicode's case folding does.
const folded = (name: string) => tidy(name.normalize('NFKC')).toLowerCase().toUpperCase().toLowerCase();

function validName(typed: string): string {
  const name = tidy(typed);
  if (!name) throw fault('name-empty');
  return name;
}

/** Who the practice's clients are. */
export function registerIn(database: Database) {
  const list = (): Client[] => database.all(row, SELECT).sort((a, b) => alphabet().compare(a.name, b.name));

  function find(name: string): Client | undefined {
    const wanted = folded(name);
    return database.all(row, SELECT).find((client) => folded(client.name) === wanted);
  }

  function get(id: string): Client {
    const found = database.get(row, `${SELECT} WHERE id = ?`, id);
    if (!found) throw fault('no-such-client');
    return found;
  }

  function add(name: string): Client {
    const id = randomUUID();
    database.run('INSERT INTO clients (id, name) VALUES (?, ?)', id, validName(name));
    return get(id);
  }

  return {
    list,
    get,
    find,
    named(name: string): Client {
      const found = find(name);
      if (!found) throw fault('no-client-named', { name });
      return found;
    },
    open: (name: string): Client => find(name) ?? database.transaction(() => find(name) ?? add(name)),
    update: (id: string, { name, localOnly }: Partial<Client>): Client =>
      database.transaction(() => {
        const namesake = name === undefined ? undefined : find(name);
        if (namesake && namesake.id !== id) throw fault('name-taken', { name: namesake.name });
        database.run(
          'UPDATE clients SET name = coalesce(?, name), local_only = coalesce(?, local_only) WHERE id = ?',
          name === undefined ? null : validName(name),
          localOnly,
          id,
        );
        return get(id);
      }),
  };
}
