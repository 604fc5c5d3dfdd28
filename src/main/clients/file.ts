import { randomUUID } from 'node:crypto';
import messages from '@resources/messages/clients.json';
import { type Deadline, type Note, noteSchema } from '@shared/calls/clients';
import { faultsFrom } from '@shared/fault';
import { type ProfileField, profileFieldSchema, type Write } from '@shared/write';
import { z } from 'zod';
import { type Database, flag } from '../store/database';
import { daysBetween, today } from './days';
import { type Fact, factValue } from './profile';

const fault = faultsFrom(messages);

const factRow = z.object({ field: profileFieldSchema, value: z.string(), savedAt: z.number(), done: flag });
const deadlineRow = z.object({ id: z.string(), title: z.string(), date: z.string(), done: flag, basis: z.string() });

function filled(text: string): string {
  if (!text.trim()) throw fault('empty-entry');
  return text.trim();
}

/** One client's profile, notes and deadlines. Every statement names the client, so no id reaches another's entry. */
export function fileOf(database: Database, clientId: string) {
  function change(sql: string, ...values: (string | boolean)[]): void {
    if (!database.run(`${sql} WHERE id = ? AND client_id = ?`, ...values, clientId).changes)
      throw fault('no-such-entry');
  }

  const notes = (): Note[] =>
    database.all(
      noteSchema,
      'SELECT id, text, saved_at AS savedAt FROM notes WHERE client_id = ? ORDER BY saved_at DESC, rowid DESC',
      clientId,
    );
  const deadlines = (): Deadline[] =>
    database
      .all(
        deadlineRow,
        'SELECT id, title, date, done, basis FROM deadlines WHERE client_id = ? ORDER BY done, date, title',
        clientId,
      )
      .map((deadline) => ({ ...deadline, daysLeft: daysBetween(today(), deadline.date) }));

  function takeOut<Entry extends { id: string }>(table: string, entries: Entry[], id: string): Entry {
    const entry = entries.find((one) => one.id === id);
    if (!entry) throw fault('no-such-entry');
    change(`DELETE FROM ${table}`, id);
    return entry;
  }

  function putNote({ id, text, savedAt }: Note): void {
    const sql = 'INSERT OR IGNORE INTO notes (id, client_id, text, saved_at) VALUES (?, ?, ?, ?)';
    database.run(sql, id, clientId, filled(text), savedAt);
  }

  function putDeadline({ id, title, date, done, basis }: Omit<Deadline, 'daysLeft'>): void {
    const sql = 'INSERT OR IGNORE INTO deadlines (id, client_id, title, date, done, basis) VALUES (?, ?, ?, ?, ?, ?)';
    database.run(sql, id, clientId, filled(title), date, done, basis);
  }

  function save(write: Write, basis = ''): void {
    if (write.kind === 'fact') {
      const sql = 'INSERT OR REPLACE INTO profile_facts (client_id, field, value, saved_at) VALUES (?, ?, ?, ?)';
      database.run(sql, clientId, write.field, factValue(write.field, filled(write.value)), Date.now());
    } else if (write.kind === 'note') {
      putNote({ id: randomUUID(), text: write.text, savedAt: Date.now() });
    } else {
      const [title, date] = [filled(write.title), write.date];
      const isOnFile = deadlines().some((one) => one.title === title && one.date === date && !one.done);
      if (!isOnFile) putDeadline({ id: randomUUID(), title, date, done: false, basis });
    }
  }

  return {
    save,
    notes,
    deadlines,
    putNote,
    putDeadline,
    facts: (): Fact[] =>
      database.all(
        factRow,
        'SELECT field, value, saved_at AS savedAt, done FROM profile_facts WHERE client_id = ?',
        clientId,
      ),
    clearFact(field: ProfileField): void {
      database.run('DELETE FROM profile_facts WHERE client_id = ? AND field = ?', clientId, field);
    },
    markExpiry(done: boolean): void {
      database.run("UPDATE profile_facts SET done = ? WHERE client_id = ? AND field = 'visaExpiry'", done, clientId);
    },
    editNote: (id: string, text: string) => change('UPDATE notes SET text = ?', text, id),
    removeNote: (id: string) => takeOut('notes', notes(), id),
    /** A letter's working does not stand under a day that it did not give. */
    editDeadline: (id: string, title: string, date: string) =>
      change(
        "UPDATE deadlines SET title = ?, basis = iif(date = ?, basis, ''), date = ?",
        filled(title),
        date,
        date,
        id,
      ),
    markDeadline: (id: string, done: boolean) => change('UPDATE deadlines SET done = ?', done, id),
    removeDeadline: (id: string) => takeOut('deadlines', deadlines(), id),
  };
}
