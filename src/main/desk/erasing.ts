import messages from '@resources/messages/clients.json';
import { deskCalls } from '@shared/calls';
import type { Client, Erasure } from '@shared/calls/clients';
import { faultsFrom } from '@shared/fault';
import { z } from 'zod';
import { blackOutMentions, stillNamedIn } from '../clients/mentions';
import { registerIn } from '../clients/register';
import type { Database } from '../store/database';
import type { Parts } from './parts';

const fault = faultsFrom(messages);

export type ErasingParts = Parts & { stopTurn(conversationId?: string): Promise<void> };

const idRow = z.object({ id: z.string() });

function holdingsOf(database: Database, clientId: string) {
  const count = (table: string) =>
    database.get(
      z.object({ count: z.number() }),
      `SELECT count(*) AS count FROM ${table} WHERE client_id = ?`,
      clientId,
    )?.count ?? 0;
  return {
    conversations: count('conversations'),
    documents: count('documents'),
    notes: count('notes'),
    deadlines: count('deadlines'),
    facts: count('profile_facts'),
    lessons: count('lessons'),
  };
}

/** Everything of a client's hangs from their row. */
function deleteClient(database: Database, client: Client): number {
  return database.transaction(() => {
    database.run('DELETE FROM clients WHERE id = ?', client.id);
    return blackOutMentions(database, client);
  });
}

/** In a copy the client may have had another name, or, if it is from before a restore, another id. */
function deleteFromCopy(copy: Database, client: Client, live: Database): void {
  const living = new Set(
    registerIn(live)
      .list()
      .map(({ id }) => id),
  );
  const register = registerIn(copy);
  const namesake = register.find(client.name)?.id;
  const selves = register.list().filter(({ id }) => id === client.id || (id === namesake && !living.has(id)));
  for (const self of [...selves.filter(({ id, name }) => id !== client.id || name !== client.name), client])
    deleteClient(copy, self);
}

/** Rids the index, the free pages and the write-ahead log of the text of clients whose rows are gone. */
export async function finishErasures({ database, library, embedders, entailment }: Parts): Promise<void> {
  const unfinished = database.all(idRow, 'SELECT client_id AS id FROM unfinished_erasures');
  if (unfinished.length === 0) return;
  embedders.forget();
  entailment.forget();
  await library.purge();
  // A checkpoint that is under way would turn this one away.
  await database.relieve();
  database.exec('VACUUM');
  if (database.get(z.object({ busy: z.number() }), 'PRAGMA wal_checkpoint(TRUNCATE)')?.busy)
    throw fault('erasure-unfinished');
  for (const { id } of unfinished) database.run('DELETE FROM unfinished_erasures WHERE client_id = ?', id);
}

export async function eraseClient(parts: ErasingParts, client: Client): Promise<Erasure> {
  const { database, experience, backups, notify } = parts;
  const resumeSummaries = experience.standAside();
  try {
    const conversations = database.all(idRow, 'SELECT id FROM conversations WHERE client_id = ?', client.id);
    await Promise.all(conversations.map(({ id }) => parts.stopTurn(id)));
    // The copies go first: if one cannot be rewritten, the client is still there to be erased again.
    const erased = await backups.eraseFromCopies(
      (copy) => deleteFromCopy(copy, client, database),
      () =>
        database.transaction(() => {
          database.run('INSERT OR IGNORE INTO unfinished_erasures (client_id) VALUES (?)', client.id);
          return { ...holdingsOf(database, client.id), mentions: deleteClient(database, client) };
        }),
    );
    await finishErasures(parts);
    return { client: client.name, erased, stillNamedIn: stillNamedIn(database, client) };
  } finally {
    resumeSummaries();
    for (const area of Object.keys(deskCalls)) notify({ kind: 'changed', area });
  }
}
