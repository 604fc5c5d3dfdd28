import messages from '@resources/messages/clients.json';
import {
  type Client,
  type EraseChoices,
  type ErasePlan,
  type Erasure,
  eraseChoicesSchema,
} from '@shared/calls/clients';
import { asFault, faultsFrom } from '@shared/fault';
import { z } from 'zod';
import {
  clientsOf,
  deleteClient,
  deleteFromCopy,
  documentIdsOf,
  holdingsOf,
  keepTheirFilesOut,
  namesOf,
  type Person,
  practiceCopiesOf,
  quotedIn,
  selvesOf,
} from '../clients/erasure';
import { lookalikesAmong } from '../clients/lookalikes';
import { mentionsOf, stillNamedIn } from '../clients/mentions';
import { registerIn } from '../clients/register';
import { json } from '../store/database';
import { announceAllChanged } from '../store/other-writers';
import type { Parts } from './parts';

const fault = faultsFrom(messages);

export type ErasingParts = Parts & { stopTurn(conversationId?: string): Promise<void> };

const idRow = z.object({ id: z.string() });
const begunRow = z.object({ request: json(eraseChoicesSchema.extend({ id: z.string(), name: z.string() })) });

/** Those whom a restore left out: no longer on file, but still in an automatic backup. */
export async function onlyInBackups({ database, backups }: Parts): Promise<Client[]> {
  const onFile = new Set(
    database.all(idRow, 'SELECT id FROM clients UNION SELECT id FROM former_clients').map(({ id }) => id),
  );
  const found = (await backups.lookInCopies(clientsOf)).flat().filter(({ id }) => !onFile.has(id));
  return found.filter(({ id }, at) => found.findIndex((first) => first.id === id) === at);
}

export async function clientToErase(parts: Parts, id: string): Promise<Client> {
  const hasId = (client: Client) => client.id === id;
  const client = clientsOf(parts.database).find(hasId) ?? (await onlyInBackups(parts)).find(hasId);
  if (!client) throw fault('no-such-client');
  return client;
}

function surveyOf({ database }: Parts, client: Person, choices: EraseChoices) {
  const selves = selvesOf(database, client);
  const everyone = registerIn(database).list();
  const names = namesOf(selves, everyone);
  return {
    selves,
    names,
    copies: practiceCopiesOf(database, client.id, names, choices),
    lookalikes: lookalikesAmong(database, everyone)(client).map(({ name, fileNumber }) => `${name} (${fileNumber})`),
  };
}

export function planErasure(parts: Parts, client: Person): ErasePlan {
  const asOffered = { also: [], keep: [] };
  const { names, copies, lookalikes } = surveyOf(parts, client, asOffered);
  return {
    client: client.name,
    holdings: holdingsOf(parts.database, client.id),
    mentions: mentionsOf(parts.database, names, asOffered),
    practiceDocuments: copies.map(({ id: _id, ...copy }) => copy),
    lookalikes,
  };
}

/** Rids the index, the free pages and the write-ahead log of the text of clients whose rows are gone. */
async function clearTraces({ database, library, embedders, entailment }: Parts): Promise<void> {
  const unfinished = database.all(idRow, 'SELECT client_id AS id FROM unfinished_erasures');
  if (unfinished.length === 0) return;
  embedders.forget();
  entailment.forget();
  await library.purge();
  if (database.get(z.unknown(), 'SELECT 1 FROM practice WHERE index_has_leftovers')) {
    await library.reconcile({ afresh: true });
    database.run('UPDATE practice SET index_has_leftovers = 0');
  }
  // A checkpoint that is under way would turn this one away.
  await database.relieve();
  database.exec('VACUUM');
  if (database.get(z.object({ busy: z.number() }), 'PRAGMA wal_checkpoint(TRUNCATE)')?.busy)
    throw fault('erasure-unfinished');
  for (const { id } of unfinished) database.run('DELETE FROM unfinished_erasures WHERE client_id = ?', id);
}

export async function eraseClient(
  parts: Parts & Partial<ErasingParts>,
  client: Person,
  choices: EraseChoices,
): Promise<Erasure> {
  const { database, experience, backups, notify } = parts;
  const { id, name } = client;
  const resumeSummaries = experience.standAside();
  try {
    const conversations = database.all(idRow, 'SELECT id FROM conversations WHERE client_id = ?', id);
    await Promise.all(conversations.map((conversation) => parts.stopTurn?.(conversation.id)));
    database.run('INSERT OR REPLACE INTO begun_erasures VALUES (?, ?)', id, JSON.stringify({ id, name, ...choices }));
    const { selves, names, copies, lookalikes } = surveyOf(parts, client, choices);
    const taken = copies.filter(({ chosen }) => chosen);
    const documentIds = [...taken.map((copy) => copy.id), ...documentIdsOf(database, id)];

    // The copies go first: if one cannot be rewritten, the client is still there to be erased again.
    const erased = await backups
      .eraseFromCopies(
        (copy) => deleteFromCopy(copy, database, selves, documentIds, choices),
        () =>
          database.transaction(() => {
            database.run('INSERT OR IGNORE INTO unfinished_erasures (client_id) VALUES (?)', id);
            if (taken.length > 0) database.run('UPDATE practice SET index_has_leftovers = 1');
            keepTheirFilesOut(
              database,
              id,
              names,
              taken.flatMap(({ path }) => path ?? []),
            );
            const holdings = { ...holdingsOf(database, id), practiceDocuments: taken.length };
            return { ...holdings, mentions: deleteClient(database, selves, documentIds, names, choices) };
          }),
      )
      // A failure is reported, and must not be acted on unasked at some later start. A kill never comes here.
      .finally(() => database.run('DELETE FROM begun_erasures WHERE id = ?', id));
    await clearTraces(parts);

    const left = {
      mentions: mentionsOf(database, names, choices).map(({ before, name, after }) => before + name + after),
      practiceDocuments: copies.filter(({ chosen }) => !chosen).map((copy) => copy.name),
      quotedIn: quotedIn(database, documentIds),
      lookalikes,
    };
    return { client: name, erased, stillNamedIn: stillNamedIn(database, names), left };
  } finally {
    resumeSummaries();
    announceAllChanged(notify);
  }
}

/** Carries out to the end each erasure that a kill or a full disk cut short. */
export async function finishErasures(parts: Parts): Promise<void> {
  const begun = () => parts.database.all(begunRow, 'SELECT request FROM begun_erasures');
  // One that another process is still at work on is no longer there once that has let go of the backups.
  if (begun().length > 0) await parts.backups.idle();
  for (const { request } of begun()) {
    await eraseClient(parts, request, request);
    parts.notify({ kind: 'warning', wording: messages['erasure-finished'] });
  }
  await clearTraces(parts);
}

/** For every start, of the window or of a command. */
export async function finishWhatWasCutShort(parts: Parts): Promise<void> {
  try {
    await parts.backups.clearLeftovers();
    await finishErasures(parts);
  } catch (error) {
    parts.notify({ kind: 'warning', wording: asFault(error).wording });
  }
}
