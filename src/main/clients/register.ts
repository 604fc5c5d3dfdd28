import { randomUUID } from 'node:crypto';
import messages from '@resources/messages/clients.json';
import { type Client, type ClientChange, contactSchema, type Naming } from '@shared/calls/clients';
import { faultsFrom } from '@shared/fault';
import { once } from '@shared/once';
import { z } from 'zod';
import { type Database, flag } from '../store/database';
import { folded, tidy } from './names';

const fault = faultsFrom(messages);

export const clientRow = z.object({
  id: z.string(),
  name: z.string(),
  localOnly: flag,
  fileNumber: z.string(),
  archived: flag,
  label: z.string(),
});
/** Of the client `c`. */
export const LABEL = `iif(EXISTS (SELECT 1 FROM clients o WHERE o.name = c.name AND o.id <> c.id),
  c.name || ' (' || c.file_number || ')', c.name)`;
export const CLIENT = `c.id, c.name, c.local_only AS localOnly, c.file_number AS fileNumber, c.archived, ${LABEL} AS label`;

export const alphabet = once(() => new Intl.Collator(['zh', 'en'], { numeric: true }));

const columns: Record<keyof ClientChange, string> = {
  name: 'name',
  fileNumber: 'file_number',
  localOnly: 'local_only',
  archived: 'archived',
  email: 'email',
  phone: 'phone',
  address: 'address',
};

function validName(typed: string): string {
  const name = tidy(typed);
  if (!name) throw fault('name-empty');
  return name;
}

type Named = Pick<Client, 'id' | 'name' | 'fileNumber'>;

/** The one of `clients` that is meant, if any is. Of namesakes, none is guessed at. */
export function oneOf<One extends Named>(clients: One[], { name, fileNumber }: Naming): One | undefined {
  const fitting = clients.filter(
    (client) =>
      (!name || folded(client.name) === folded(name)) &&
      (!fileNumber || folded(client.fileNumber) === folded(fileNumber)),
  );
  if (new Set(fitting.map(({ id }) => id)).size < 2) return fitting[0];
  throw fault('namesakes', { name: name ?? '', numbers: fitting.map((client) => client.fileNumber).join(', ') });
}

export const notOnFile = ({ name = '', fileNumber }: Naming) =>
  fileNumber
    ? fault(name ? 'number-not-theirs' : 'no-such-number', { name, fileNumber })
    : fault('no-client-named', { name });

/** Who the practice's clients are. */
export function registerIn(database: Database) {
  const all = () => database.all(clientRow, `SELECT ${CLIENT} FROM clients c`);

  function get(id: string): Client {
    const found = database.get(clientRow, `SELECT ${CLIENT} FROM clients c WHERE id = ?`, id);
    if (!found) throw fault('no-such-client');
    return found;
  }

  /** A name or number that was merged away still leads to the file that took it in. */
  function find(naming: Naming): Client | undefined {
    const sql = 'SELECT client_id AS id, name, file_number AS fileNumber FROM former_clients';
    const former = () => database.all(clientRow.pick({ id: true, name: true, fileNumber: true }), sql);
    const found = oneOf(all(), naming) ?? oneOf(former(), naming);
    return found && get(found.id);
  }

  function freeNumber(typed: string, id?: string): string {
    const fileNumber = tidy(typed.normalize('NFKC'));
    const holder = find({ fileNumber });
    if (holder && holder.id !== id) throw fault('number-taken', { fileNumber, name: holder.name });
    return fileNumber;
  }

  function nextNumber(): string {
    for (;;) {
      database.run('UPDATE practice SET last_file_number = last_file_number + 1');
      const sql = "SELECT printf('%04d', last_file_number) AS fileNumber FROM practice";
      const { fileNumber } = clientRow.pick({ fileNumber: true }).parse(database.get(z.unknown(), sql));
      const taken =
        'SELECT 1 FROM clients WHERE file_number = ?1 UNION SELECT 1 FROM former_clients WHERE file_number = ?1';
      if (!database.get(z.unknown(), taken, fileNumber)) return fileNumber;
    }
  }

  const add = (name: string, fileNumber?: string): Client =>
    database.transaction(() => {
      const id = randomUUID();
      const number = fileNumber ? freeNumber(fileNumber) : nextNumber();
      database.run('INSERT INTO clients (id, name, file_number) VALUES (?, ?, ?)', id, validName(name), number);
      return get(id);
    });

  const isTaken = (name: string) => all().some((client) => folded(client.name) === folded(name));

  /** A mistyped number must not begin a second file beside the client's own. */
  function addIfNew(naming: Naming): Client {
    if (!naming.name || isTaken(naming.name)) throw notOnFile(naming);
    return add(naming.name, naming.fileNumber);
  }

  const choose = (naming: Naming) => find(naming) ?? database.transaction(() => find(naming) ?? addIfNew(naming));

  return {
    list: (): Client[] => all().sort((a, b) => alphabet().compare(a.label, b.label)),
    get,
    find,
    add,
    choose,
    open: (name: string) => choose({ name }),
    contact: (id: string) =>
      contactSchema.parse(
        database.get(z.unknown(), 'SELECT email, phone, address FROM clients WHERE id = ?', get(id).id),
      ),
    update: (id: string, change: ClientChange, namesake = false): Client =>
      database.transaction(() => {
        const name = change.name && validName(change.name);
        if (name && !namesake && folded(name) !== folded(get(id).name) && isTaken(name))
          throw fault('name-taken', { name });
        const valid = { ...change, name, fileNumber: change.fileNumber && freeNumber(change.fileNumber, id) };
        for (const [field, column] of Object.entries(columns)) {
          const value = valid[field as keyof ClientChange];
          if (value !== undefined) database.run(`UPDATE clients SET ${column} = ? WHERE id = ?`, value, id);
        }
        return get(id);
      }),
  };
}
