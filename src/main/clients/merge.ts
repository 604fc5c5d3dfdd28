import messages from '@resources/messages/clients.json';
import terms from '@resources/messages/terms.json';
import { type Client, type Contact, contactSchema } from '@shared/calls/clients';
import { dueText } from '@shared/due-text';
import { faultsFrom } from '@shared/fault';
import { fillIn, type Wording } from '@shared/wording';
import { z } from 'zod';
import { moveDocument } from '../library/documents/moving';
import type { Database } from '../store/database';
import { languageOf } from '../text/language';
import { fileOf } from './file';
import { registerIn } from './register';

const fault = faultsFrom(messages);

/** Every column that ties a row to a client, so that a table added later is merged too. */
const TIES = `SELECT t.name AS "table", k."from" AS "column" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
  WHERE t.type = 'table' AND k."table" = 'clients' AND t.name NOT IN ('documents', 'distinct_clients')`;

/** The facts of `from` that `into` has otherwise. A file holds one value of each, so these go into a note. */
function differences(database: Database, from: Client, into: Client): Wording[] {
  const kept = fileOf(database, into.id).facts();
  return fileOf(database, from.id)
    .facts()
    .filter(({ field, value }) => kept.some((ours) => ours.field === field && ours.value !== value))
    .map(({ field, value }) => ({ en: `${terms[field].en}: ${value}`, zh: `${terms[field].zh}：${value}` }));
}

/** Both files' contact details, side by side. In a note, a model would read them. */
function bothContacts(ours: Contact, theirs: Contact): Contact {
  const both = (field: keyof Contact) => [...new Set([ours[field], theirs[field]])].filter(Boolean).join('; ');
  const joined = contactSchema.safeParse({ email: both('email'), phone: both('phone'), address: both('address') });
  if (!joined.success) throw fault('merge-contact-long');
  return joined.data;
}

/** A file holds one visa expiry. The other, if it is still open, stays on Due as a deadline. */
function keepOpenExpiry(database: Database, from: Client, into: Client): void {
  const sql = `SELECT value AS date FROM profile_facts f WHERE client_id = ? AND field = 'visaExpiry' AND NOT done
    AND EXISTS (SELECT 1 FROM profile_facts WHERE client_id = ? AND field = f.field AND (done OR value <> f.value))`;
  const open = database.get(z.object({ date: z.string() }), sql, from.id, into.id);
  const title = dueText({ kind: 'visa-expiry', title: '' }, languageOf(into.name));
  if (open) fileOf(database, into.id).save({ kind: 'deadline', title, date: open.date });
}

/**
 * Moves all of `from` into the file of `into`, wholly or not at all. Call it between revisions. `overruled` is what else
 * of `from` gave way, for the note.
 */
export function mergeClients(database: Database, from: Client, into: Client, overruled: Wording[]): void {
  const register = registerIn(database);
  const language = languageOf(into.name);
  database.transaction(() => {
    const differing = [...differences(database, from, into), ...overruled]
      .map((wording) => wording[language])
      .join(language === 'zh' ? '；' : '; ');
    keepOpenExpiry(database, from, into);
    register.update(into.id, {
      ...bothContacts(register.contact(into.id), register.contact(from.id)),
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

    const blanks = { name: from.name, fileNumber: from.fileNumber, differing: differing || 'none' };
    fileOf(database, into.id).save({ kind: 'note', text: fillIn(messages.merged[language], language, blanks) });
  });
}
