import { randomUUID } from 'node:crypto';
import messages from '@resources/messages/due.json';
import type { ProposedDeadline } from '@shared/calls/due';
import { faultsFrom } from '@shared/fault';
import type { Language } from '@shared/wording';
import { z } from 'zod';
import { pacer } from '../../platform/pace';
import { type Database, json } from '../../store/database';
import type { SettingsStore } from '../../store/settings';
import { fileOf } from '../file';
import { WHOSE, whoseRow } from './items';
import { dateOfLetter, type Term, termSchema, termsIn } from './letters';
import { workOut } from './working';

const fault = faultsFrom(messages);

const TITLE_CHARACTERS = 120;

const row = whoseRow.extend({ id: z.string(), documentId: z.string(), document: z.string(), term: json(termSchema) });
const OPEN = `FROM proposed_deadlines p CROSS JOIN documents d ON d.id = document_id CROSS JOIN clients c ON c.id = client_id
  WHERE NOT settled`;
const ROWS = `SELECT p.id, d.id AS documentId, d.name AS document, term, ${WHOSE} ${OPEN}`;
const UNREAD = `SELECT id, d.revision FROM documents d LEFT JOIN letters_read r ON r.document_id = id
  WHERE client_id IS NOT NULL AND status <> 'new' AND r.revision IS NOT d.revision`;

interface Chosen {
  clientId?: string | null;
  title?: string;
  date?: string;
  from?: string;
  language: Language;
}

const titleOf = (quote: string) =>
  quote.length > TITLE_CHARACTERS ? `${quote.slice(0, TITLE_CHARACTERS).trimEnd()}…` : quote;

/** The deadlines that clients' documents set. None is due until the user has said yes to it. */
export function proposalsIn({ database, settings }: { database: Database; settings: SettingsStore }) {
  /** Reads what is new or changed, however it came into the file. What was settled before is not proposed again. */
  async function readNewLetters(): Promise<void> {
    const pause = pacer();
    for (const { id, revision } of database.all(z.object({ id: z.string(), revision: z.number() }), UNREAD)) {
      const sql = 'SELECT text FROM passages WHERE document_id = ? AND revision = ? ORDER BY position';
      const passages = database.all(z.object({ text: z.string() }), sql, id, revision).map(({ text }) => text);
      const [letterDays, terms] = [dateOfLetter(passages.join('\n')), [] as Term[]];
      for (const passage of passages) {
        terms.push(...termsIn(passage, letterDays));
        await pause();
      }
      database.transaction(() => {
        const note =
          'INSERT OR REPLACE INTO letters_read SELECT id, revision FROM documents WHERE id = ? AND revision = ?';
        if (!database.run(note, id, revision).changes) return;
        const stored = terms.map((term) => JSON.stringify(term));
        const outdated = 'document_id = ? AND NOT settled AND term NOT IN (SELECT value FROM json_each(?))';
        database.run(`DELETE FROM proposed_deadlines WHERE ${outdated}`, id, JSON.stringify(stored));
        for (const term of stored)
          database.run(
            'INSERT OR IGNORE INTO proposed_deadlines (id, document_id, term) VALUES (?, ?, ?)',
            randomUUID().slice(0, 13),
            id,
            term,
          );
      });
    }
  }

  function get(id: string) {
    const found = database.get(row, `${ROWS} AND p.id = ?`, id);
    if (!found) throw fault('no-such-proposal');
    return found;
  }

  /** All of them or none. Given a client, another's proposal is refused. */
  function settle(ids: string[], settled: boolean, clientId?: string | null): void {
    const sql = `SELECT client_id AS owner FROM proposed_deadlines p JOIN documents d ON d.id = document_id
      WHERE p.id = ? AND settled <> ?`;
    database.transaction(() => {
      for (const id of new Set(ids)) {
        const found = database.get(z.object({ owner: z.string().nullable() }), sql, id, settled);
        if (!found) throw fault('no-such-proposal');
        if (clientId && found.owner !== clientId) throw fault('anothers-proposal', { id });
        database.run('UPDATE proposed_deadlines SET settled = ? WHERE id = ?', settled, id);
      }
    });
  }

  return {
    settle,
    async count(): Promise<number> {
      await readNewLetters();
      return database.get(z.object({ count: z.number() }), `SELECT count(*) AS count ${OPEN}`)?.count ?? 0;
    },
    /** The newest letter's first. */
    async list(clientId?: string | null): Promise<ProposedDeadline[]> {
      await readNewLetters();
      const { holidays } = settings.get();
      const rows = database.all(row, `${ROWS} AND (?1 IS NULL OR c.id = ?1) ORDER BY d.rowid DESC, p.rowid`, clientId);
      const [pause, proposed] = [pacer(), [] as ProposedDeadline[]];
      for (const { term, ...whose } of rows) {
        const from = term.start === 'fixed' ? undefined : (term.days.length === 1 && term.days[0]) || null;
        proposed.push({
          ...whose,
          ...(await workOut(term, holidays)),
          quote: term.quote,
          title: titleOf(term.quote),
          from,
        });
        await pause();
      }
      return proposed;
    },
    workOut: (id: string, from?: string) => workOut(get(id).term, settings.get().holidays, from),
    async accept(id: string, chosen: Chosen) {
      const { clientId, document, term } = get(id);
      const worked = await workOut(term, settings.get().holidays, chosen.from);
      const [date, title] = [chosen.date ?? worked.date, chosen.title ?? titleOf(term.quote)];
      if (!date) throw fault('needs-a-day');
      const working = date === worked.date ? [worked.working, ...worked.cautions] : [];
      const basis = [`${document}: “${term.quote}”`, ...working.map((line) => line[chosen.language])].join('\n');
      database.transaction(() => {
        settle([id], true, chosen.clientId);
        fileOf(database, clientId).save({ kind: 'deadline', title, date }, basis.slice(0, 5000));
      });
      return { date, title };
    },
  };
}
