// What erasing a client does to one store: the live one, or a backup's, which may be of an older format.
import { homedir } from 'node:os';
import { dirname, sep } from 'node:path';
import type { Client, EraseChoices, ErasePlan } from '@shared/calls/clients';
import { z } from 'zod';
import { keepOut } from '../library/importing/kept-out';
import { type Database, flag } from '../store/database';
import { blackOutMentions, hasTable, isChosen, type Names, namingTest } from './mentions';
import { folded } from './names';

const idRow = z.object({ id: z.string() });
const personRow = z.object({ id: z.string(), name: z.string() });
export type Person = z.infer<typeof personRow>;

/** Everyone on file. Format 1 has no file numbers. */
export function clientsOf(store: Database): Client[] {
  const row = personRow.extend({ local_only: flag, file_number: z.string().default('') });
  return store.all(row, 'SELECT * FROM clients').map(({ id, name, local_only, file_number }) => ({
    id,
    name,
    label: name,
    localOnly: local_only,
    fileNumber: file_number,
    archived: false,
  }));
}

/** The client, and whoever was merged into them. */
export const selvesOf = (database: Database, { id, name }: Person): Person[] => [
  { id, name },
  ...(hasTable(database, 'former_clients')
    ? database.all(personRow, 'SELECT id, name FROM former_clients WHERE client_id = ?', id)
    : []),
];

export function namesOf(selves: Person[], everyone: Person[]): Names {
  const others = everyone.filter(({ id }) => !selves.some((self) => self.id === id));
  return { own: selves.map(({ name }) => name), others: others.map(({ name }) => name) };
}

export function holdingsOf(store: Database, clientId: string): ErasePlan['holdings'] {
  const count = (table: string) =>
    store.get(z.object({ count: z.number() }), `SELECT count(*) AS count FROM ${table} WHERE client_id = ?`, clientId)
      ?.count ?? 0;
  return {
    conversations: count('conversations'),
    documents: count('documents'),
    notes: count('notes'),
    deadlines: count('deadlines'),
    facts: count('profile_facts'),
    lessons: count('lessons'),
  };
}

/** The folder on the way to a file that is named for the client, if one is. */
function folderNamedFor(path: string, isNamedIn: (text: string) => boolean): string | undefined {
  const parts = dirname(path).split(sep);
  const depth = parts.findLastIndex(isNamedIn);
  const folder = parts.slice(0, depth + 1).join(sep);
  // A consultant's home folder may bear a client's name by chance.
  return depth > 0 && !`${homedir()}${sep}`.startsWith(folder + sep) ? folder : undefined;
}

/**
 * The practice's documents that are the client's files too, or lie in their folder. A guide that the practice had first,
 * and that was only copied to the client, is listed but not chosen.
 */
export function practiceCopiesOf(store: Database, clientId: string, names: Names, choices: EraseChoices) {
  const isNamedIn = namingTest(names);
  const rows = store.all(
    personRow.extend({ path: z.string().nullable(), heldFirst: z.number().nullable() }),
    `SELECT id, name, path, (SELECT max(own.rowid < d.rowid) FROM documents own
       WHERE own.scope = ?1 AND (own.path = d.path OR (own.digest = d.digest AND d.digest <> ''))) AS heldFirst
     FROM documents d WHERE scope = '' AND origin <> 'sample'`,
    clientId,
  );
  const textsOf = (id: string) =>
    store.all(z.object({ text: z.string() }), 'SELECT text FROM passages WHERE document_id = ?', id);
  return rows.flatMap(({ id, name, path, heldFirst }) => {
    const isInTheirFolder = Boolean(path && folderNamedFor(path, isNamedIn));
    if (heldFirst === null && !isInTheirFolder) return [];
    const isTheirs =
      isInTheirFolder || heldFirst === 1 || isNamedIn(name) || textsOf(id).some(({ text }) => isNamedIn(text));
    const key = id.slice(0, 8);
    return { id, key, name, path, chosen: isChosen(key, isTheirs, choices) };
  });
}

/** The client's files stay on disk, and a folder that the practice watches must not take them in once nobody holds them. */
export function keepTheirFilesOut(database: Database, clientId: string, names: Names, alsoPaths: string[]): void {
  const sql = `SELECT path FROM documents WHERE client_id = ?1 AND path NOT NULL
    UNION SELECT path FROM watched_folders WHERE client_id = ?1`;
  const paths = database.all(z.object({ path: z.string() }), sql, clientId).map(({ path }) => path);
  const isNamedIn = namingTest(names);
  for (const path of [...paths, ...alsoPaths]) {
    keepOut(database, path);
    const folder = folderNamedFor(path, isNamedIn);
    if (folder) keepOut(database, folder);
  }
}

/** Everything of a client's hangs from their row, but for the practice's replies that list them. Returns the mentions. */
export function deleteClient(
  store: Database,
  selves: Person[],
  documentIds: string[],
  names: Names,
  choices: EraseChoices,
) {
  return store.transaction(() => {
    for (const id of documentIds) store.run('DELETE FROM documents WHERE id = ?', id);
    for (const { id } of selves) {
      if (hasTable(store, 'listed_clients'))
        store.run('DELETE FROM turns WHERE id IN (SELECT turn_id FROM listed_clients WHERE client_id = ?)', id);
      if (hasTable(store, 'begun_erasures')) store.run('DELETE FROM begun_erasures WHERE id = ?', id);
      store.run('DELETE FROM clients WHERE id = ?', id);
    }
    return blackOutMentions(store, names, choices);
  });
}

/** In a copy the client may have had another name, or, if it is from before a restore, another id. */
export function deleteFromCopy(
  copy: Database,
  live: Database,
  known: Person[],
  documentIds: string[],
  choices: EraseChoices,
): void {
  const [living, there] = [clientsOf(live), clientsOf(copy)];
  const byId = there.filter(({ id }) => known.some((self) => self.id === id));
  const byName = there.filter(({ name }) => known.some((self) => folded(self.name) === folded(name)));
  // Of namesakes none is guessed at, and one who is still on file is someone else.
  const merged = live.all(personRow, 'SELECT id, name FROM former_clients');
  const isSelf =
    byId.length === 0 && byName.length === 1 && ![...living, ...merged].some(({ id }) => id === byName[0]?.id);
  const selves = [...known, ...(isSelf ? byName : byId).flatMap((self) => selvesOf(copy, self))];
  const names = namesOf(selves, [...living, ...there]);
  const copies = [...new Set(selves.map(({ id }) => id))].flatMap((id) => practiceCopiesOf(copy, id, names, choices));
  deleteClient(
    copy,
    selves,
    [...documentIds, ...copies.filter(({ chosen }) => chosen).map(({ id }) => id)],
    names,
    choices,
  );
}

export const documentIdsOf = (store: Database, clientId: string): string[] =>
  store.all(idRow, 'SELECT id FROM documents WHERE client_id = ?', clientId).map(({ id }) => id);

/** The conversations that had read one of these documents. Their words are others' records, and stay. */
export function quotedIn(database: Database, documentIds: string[]): string[] {
  const sql = `SELECT DISTINCT coalesce((SELECT name || ': ' FROM clients WHERE id = client_id), '') || title AS name
    FROM turns JOIN conversations c ON c.id = conversation_id WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE instr(record, value))`;
  return documentIds.length === 0
    ? []
    : database.all(z.object({ name: z.string() }), sql, JSON.stringify(documentIds)).map(({ name }) => name);
}
