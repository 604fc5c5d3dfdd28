import { contactSchema, type Roster, type RosterRequest } from '@shared/calls/clients';
import { z } from 'zod';
import type { Database } from '../store/database';
import { daysBetween, today } from './days';
import { lookalikesAmong } from './lookalikes';
import { alphabet, CLIENT, clientRow } from './register';
import { clientMatcher } from './search';

const row = clientRow.extend({
  ...contactSchema.shape,
  deadline: z.string().nullable(),
  expiry: z.string().nullable(),
});
type Row = z.infer<typeof row>;

const ROWS = `SELECT ${CLIENT}, email, phone, address,
  (SELECT min(date) FROM deadlines WHERE client_id = c.id AND NOT done) AS deadline,
  (SELECT value FROM profile_facts WHERE client_id = c.id AND field = 'visaExpiry' AND NOT done) AS expiry FROM clients c`;

const nextOf = ({ deadline, expiry }: Row) => (deadline && (!expiry || deadline <= expiry) ? deadline : expiry);

/** The clients as the Clients screen lists them. A search looks among the archived too. */
export function rosterOf(database: Database, { text, archived, sort, descending, limit }: RosterRequest): Roster {
  const all = database.all(row, ROWS);
  const sortKey = (client: Row) => (sort === 'next' ? (nextOf(client) ?? '') : client[sort]);
  const listed = all
    .filter(text.trim() ? clientMatcher(text) : (client) => client.archived === archived)
    .sort((a, b) => {
      const [first, second] = [sortKey(a), sortKey(b)];
      // Those with nothing due come last either way.
      return Number(!first) - Number(!second) || (descending ? -1 : 1) * alphabet().compare(first, second);
    });
  const lookalikesOf = lookalikesAmong(database, all);

  function nextFor(client: Row) {
    const date = nextOf(client);
    const sql = 'SELECT title FROM deadlines WHERE client_id = ? AND date = ? AND NOT done ORDER BY title';
    const title = database.get(z.object({ title: z.string() }), sql, client.id, date)?.title ?? null;
    return date ? { date, title, daysLeft: daysBetween(today(), date) } : undefined;
  }

  return {
    total: listed.length,
    clients: listed.slice(0, limit).map((client) => {
      const { deadline: _deadline, expiry: _expiry, ...shown } = client;
      return { ...shown, next: nextFor(client), hasLookalike: lookalikesOf(client).length > 0 };
    }),
  };
}
