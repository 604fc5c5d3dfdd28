import messages from '@resources/messages/clients.json';
import { type Client, contactSchema } from '@shared/calls/clients';
import { dueText } from '@shared/due-text';
import { fillIn } from '@shared/wording';
import { z } from 'zod';
import { moveDocument } from '../library/documents/moving';
import type { Database } from '../store/database';
import { languageOf } from '../text/language';
import { fileOf } from './file';
import { factLabels } from './profile';
import { registerIn } from './register';

/** Every column that ties a row to a client, so that a table added later is merged too. */
const TIES = `SELECT t.name AS "table", k."from" AS "column" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
  WHERE t.type = 'table' AND k."table" = 'clients' AND t.name NOT IN ('documents', 'distinct_clients')`;

/** What `from` says that `into` says otherwise. A file holds one value of each, so these go into a note. */
function differences(database: Database, from: Client, into: Client): string[] {
  const register = registerIn(database);
  const particulars = ({ id }: Client) =>
    new Map([
      ...fileOf(database, id)
        .facts()
        .map(({ field, value }) => [factLabels[field], value] as const),
      ...Object.entries(register.contact(id)),
    ]);
  const kept = particulars(into);
  return [...particulars(from)]
    .filter(([label, value]) => value && kept.get(label) && kept.get(label) !== value)
    .map(([label, value]) => `${label}: ${value}`);
}

/** A file holds one visa expiry. The other, if it is still open, stays on Due as a deadline. */
function keepOpenExpiry(database: Database, from: Client, into: Client): void {
  const sql = `SELECT value AS date FROM profile_facts f WHERE client_id = ? AND field = 'visaExpiry' AND NOT done
    AND EXISTS (SELECT 1 FROM profile_facts WHERE client_id = ? AND field = f.field AND (done OR value <> f.value))`;
  const open = database.get(z.object({ date: z.string() }), sql, from.id, into.id);
  const title = dueText({ kind: 'visa-expiry', title: '' }, languageOf(into.name));
  if (open) fileOf(database, into.id).save({ kind: 'deadline', title, date: open.date });
}

/** Moves all of `from` into the file of `into`, wholly or not at all. Call it between revisions. */
export function mergeClients(database: Database, from: Client, into: Client): void {
  const register = registerIn(database);
  database.transaction(() => {
    const differing = differences(database, from, into).join('; ');
    keepOpenExpiry(database, from, into);
    const [theirs, ours] = [register.contact(from.id), register.contact(into.id)];
    const contact = contactSchema.keyof().options.map((field) => [field, ours[field] || theirs[field]]);
    register.update(into.id, {
      ...Object.fromEntries(contact),
      localOnly: from.localOnly || into.localOnly,
      archived: from.archived && into.archived,
    });

    for (const { id } of database.all(
      z.object({ id: z.string() }),
      'SELECT id FROM documents WHERE client_id = ?',
      from.id,
    ))
      moveDocument(database, id, into.id);
    for (const { table, column } of database.all(z.object({ table: z.string(), column: z.string() }), TIES))
      database.run(`UPDATE OR IGNORE "${table}" SET "${column}" = ? WHERE "${column}" = ?`, into.id, from.id);
    database.run('DELETE FROM clients WHERE id = ?', from.id);
    const former = [from.id, from.name, from.fileNumber, into.id];
    database.run(
      'INSERT OR REPLACE INTO former_clients (id, name, file_number, client_id) VALUES (?, ?, ?, ?)',
      ...former,
    );

    const language = languageOf(into.name);
    const blanks = { name: from.name, fileNumber: from.fileNumber, differing: differing || 'none' };
    fileOf(database, into.id).save({ kind: 'note', text: fillIn(messages.merged[language], language, blanks) });
  });
}
