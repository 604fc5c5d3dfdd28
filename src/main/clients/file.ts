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

const factRow = z.object({ field: profileFieldSchema, value: z.string(), savedAt: z.number() });
const deadlineRow = z.object({ id: z.string(), title: z.string(), date: z.string(), done: flag });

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

  function save(write: Write): void {
    if (write.kind === 'fact') {
      const sql = 'INSERT OR REPLACE INTO profile_facts (client_id, field, value, saved_at) VALUES (?, ?, ?, ?)';
      database.run(sql, clientId, write.field, factValue(write.field, filled(write.value)), Date.now());
    } else if (write.kind === 'note') {
      const sql = 'INSERT INTO notes (id, client_id, text, saved_at) VALUES (?, ?, ?, ?)';
      database.run(sql, randomUUID(), clientId, filled(write.text), Date.now());
    } else {
      const title = filled(write.title);
      const same = [clientId, title, write.date];
      database.transaction(() => {
        database.run('DELETE FROM deadlines WHERE client_id = ? AND title = ? AND date = ? AND NOT done', ...same);
        database.run('INSERT INTO deadlines (id, client_id, title, date) VALUES (?, ?, ?, ?)', randomUUID(), ...same);
      });
    }
  }

  return {
    save,
    facts: (): Fact[] =>
      database.all(
        factRow,
        'SELECT field, value, saved_at AS savedAt FROM profile_facts WHERE client_id = ?',
        clientId,
      ),
    notes(): Note[] {
      const sql = 'SELECT id, text, saved_at AS savedAt FROM notes WHERE client_id = ? ORDER BY rowid DESC';
      return database.all(noteSchema, sql, clientId);
    },
    deadlines: (): Deadline[] =>
      database
        .all(
          deadlineRow,
          'SELECT id, title, date, done FROM deadlines WHERE client_id = ? ORDER BY done, date',
          clientId,
        )
        .map((deadline) => ({ ...deadline, daysLeft: daysBetween(today(), deadline.date) })),
    clearFact(field: ProfileField): void {
      database.run('DELETE FROM profile_facts WHERE client_id = ? AND field = ?', clientId, field);
    },
    editNote: (id: string, text: string) => change('UPDATE notes SET text = ?', text, id),
    removeNote: (id: string) => change('DELETE FROM notes', id),
    markDeadline: (id: string, done: boolean) => change('UPDATE deadlines SET done = ?', done, id),
    removeDeadline: (id: string) => change('DELETE FROM deadlines', id),
  };
}
