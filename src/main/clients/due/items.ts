import messages from '@resources/messages/due.json';
import { type DueItem, type DueRequest, SOON_DAYS } from '@shared/calls/due';
import { dueText } from '@shared/due-text';
import type { Settings } from '@shared/settings';
import { type Language, type Wording, wordingFrom } from '@shared/wording';
import { z } from 'zod';
import type { Database } from '../../store/database';
import { addDays, daysBetween, today } from '../days';
import { LABEL } from '../register';

const say = wordingFrom(messages);

const NAMES_IN_A_REMINDER = 3;

export const whoseRow = z.object({
  clientId: z.string(),
  client: z.string(),
  fileNumber: z.string(),
  label: z.string(),
});
export const WHOSE = `c.id AS clientId, c.name AS client, c.file_number AS fileNumber, ${LABEL} AS label`;

const itemRow = whoseRow.extend({
  id: z.string(),
  kind: z.enum(['deadline', 'visa-expiry']),
  date: z.string(),
  title: z.string(),
  basis: z.string(),
});

/** All that is open up to the day ?1, for the client ?2 or for all. An archived client's deadlines count too. */
const DEADLINES = 'FROM deadlines WHERE NOT done AND date <= ?1 AND (?2 IS NULL OR client_id = ?2)';
const EXPIRIES = `FROM profile_facts f WHERE field = 'visaExpiry' AND NOT done AND value <= ?1 AND (?2 IS NULL OR client_id = ?2)`;

const lastDayOf = (days?: number) => (days === undefined ? '9999-12-31' : addDays(today(), days));

export function countDue(database: Database, { days, clientId }: DueRequest): number {
  const sql = `SELECT (SELECT count(*) ${DEADLINES}) + (SELECT count(*) ${EXPIRIES}) AS count`;
  return database.get(z.object({ count: z.number() }), sql, lastDayOf(days), clientId)?.count ?? 0;
}

export function dueItems(database: Database, { days, clientId, limit = -1 }: DueRequest): DueItem[] {
  const visa = `coalesce((SELECT value FROM profile_facts WHERE client_id = f.client_id AND field = 'visa'), '')`;
  const sql = `SELECT due.id, kind, date, title, basis, ${WHOSE} FROM (
      SELECT id, client_id, 'deadline' AS kind, date, title, basis ${DEADLINES}
      UNION ALL SELECT 'visa-' || client_id, client_id, 'visa-expiry', value, ${visa}, '' ${EXPIRIES}
      ORDER BY date, title, id LIMIT ?3
    ) due CROSS JOIN clients c ON c.id = client_id ORDER BY date, title, due.id`;
  const now = today();
  return database
    .all(itemRow, sql, lastDayOf(days), clientId, limit)
    .map((item) => ({ ...item, daysLeft: daysBetween(now, item.date) }));
}

export function countsOf(database: Database) {
  const overdue = countDue(database, { days: -1 });
  return { overdue, soon: countDue(database, { days: SOON_DAYS }) - overdue };
}

/** A reminder shows on a locked screen and stays in the system's history, so it names nobody unless that is allowed. */
export function reminderOf(database: Database, allowed: Settings['reminders']): Wording | null {
  const { overdue, soon } = countsOf(database);
  if (allowed === 'off' || overdue + soon === 0) return null;
  const summary = say('reminder', { overdue, soon, days: SOON_DAYS });
  const named = allowed === 'names' ? dueItems(database, { days: SOON_DAYS, limit: NAMES_IN_A_REMINDER }) : [];
  const text = (language: Language) =>
    [summary[language], ...named.map((item) => `${item.label}: ${dueText(item, language)}`)].join('\n');
  return { en: text('en'), zh: text('zh') };
}
