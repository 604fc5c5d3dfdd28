// The consultant's own search, across all clients. Nothing here is ever given to a turn.
import { type Client, type Contact, contactSchema, type Match } from '@shared/calls/clients';
import { z } from 'zod';
import { pacer } from '../platform/pace';
import type { Database } from '../store/database';
import { variantsOf } from '../text/normalise';
import { isHan, plain, wordsOf } from './names';
import { alphabet, CLIENT, clientRow } from './register';

const MAX_WORDS = 8;
const SHOWN = 6;
const SLICE = 2000;
/** Long enough to tell a word from others, and short enough to keep the statement small. */
const CHARACTERS_LOOKED_FOR = 6;

const soughtIn = (text: string) => wordsOf(text).slice(0, MAX_WORDS);

/** Every word must be there, in any order or script. Spaces in a Chinese name or a telephone number do not count. */
export function clientMatcher(text: string): (client: Client & Contact) => boolean {
  const words = soughtIn(text);
  return ({ name, fileNumber, email, phone, address }) => {
    const held = plain(
      [name, name.replace(/\s/g, ''), fileNumber, email, phone, phone.replace(/\D/g, ''), address].join('\n'),
    );
    return words.length > 0 && words.every((word) => held.includes(word));
  };
}

/** Where each kind of record keeps its words. `r` is the table that is walked. */
const records = {
  note: { table: 'notes', select: `r.id, NULL, client_id, ''`, text: 'text' },
  deadline: { table: 'deadlines', select: 'r.id, NULL, client_id, date', text: 'title' },
  name: { table: 'documents', select: 'r.id, r.id, client_id, name', text: 'name', where: `status = 'ready'` },
  conversation: {
    table: 'conversations',
    select: 'r.id, r.id, client_id, title',
    text: 'title',
    where: 'removed_at IS NULL',
  },
  message: {
    table: 'turns',
    join: 'CROSS JOIN conversations c ON c.id = conversation_id',
    select: 'r.id, c.id, client_id, title',
    text: `question || ' ' || text`,
    where: 'removed_at IS NULL',
  },
  passage: {
    table: 'passages',
    join: 'CROSS JOIN documents d ON d.id = document_id AND d.revision = r.revision',
    select: 'cast(r.id AS TEXT), d.id, client_id, name',
    text: 'text',
  },
};
type Place = { table: string; select: string; text: string; join?: string; where?: string };

const foundRow = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  clientId: z.string().nullable(),
  title: z.string(),
  text: z.string(),
});

/** What SQLite can rule out by itself: each entry lists spellings of which the text must hold one. */
function sieveFor(typed: string, words: string[]): string[][] {
  const asTyped = typed.normalize('NFKC').match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.flatMap((word) =>
    isHan(word)
      ? [...word].slice(0, CHARACTERS_LOOKED_FOR).map(variantsOf)
      : [[...new Set([word, ...asTyped.filter((one) => plain(one) === word)])]],
  );
}

function excerptOf(text: string, start: number, length: number): Match['excerpt'] {
  const from = Math.max(0, start - 24);
  const flat = (part: string) => part.replaceAll('**', '').replace(/\s+/g, ' ');
  const end = start + length;
  return [
    (from > 0 ? '…' : '') + flat(text.slice(from, start)),
    text.slice(start, end),
    flat(text.slice(end, end + 80)),
  ];
}

/** The newest few that hold every word, one for each document. Other work goes on between slices. */
async function look(database: Database, typed: string, kind: Match['kind'], place: Place, signal?: AbortSignal) {
  const { table, select, text, join = '', where = 'true' } = place;
  const words = soughtIn(typed);
  const [first] = words;
  if (!first) return [];
  const sieve = sieveFor(typed, words);
  const holds = sieve.map((spellings) => `(${spellings.map(() => `${text} LIKE ?`).join(' OR ')})`).join(' AND ');
  const sql = `WITH found (id, parentId, clientId, title, text) AS (SELECT ${select}, ${text} FROM ${table} r ${join}
    WHERE r.rowid > ? AND r.rowid <= ? AND ${where} AND ${holds} ORDER BY r.rowid DESC LIMIT 200) SELECT * FROM found`;
  const patterns = sieve.flat().map((spelling) => `%${spelling}%`);
  const lastUpTo = (most: number) =>
    database.get(
      z.object({ at: z.number() }),
      `SELECT rowid AS at FROM ${table} WHERE rowid <= ? ORDER BY 1 DESC LIMIT 1`,
      most,
    )?.at;

  const matches = new Map<string, Match>();
  const pause = pacer();
  for (let last = lastUpTo(Number.MAX_SAFE_INTEGER); last && !signal?.aborted; last = lastUpTo(last - SLICE)) {
    for (const { text: held, ...match } of database.all(foundRow, sql, last - SLICE, last, ...patterns)) {
      const folded = plain(held);
      if (!words.every((word) => folded.includes(word))) continue;
      const excerpt = held === match.title ? undefined : excerptOf(held, folded.indexOf(first), first.length);
      matches.set((kind === 'document' && match.parentId) || match.id, { ...match, kind, excerpt });
      if (matches.size === (kind === 'message' ? 3 * SHOWN : SHOWN)) return [...matches.values()];
    }
    await pause();
  }
  return [...matches.values()];
}

export async function searchRecords(
  database: Database,
  text: string,
): Promise<{ clients: Client[]; matches: Match[] }> {
  const clients = database
    .all(clientRow.extend(contactSchema.shape), `SELECT ${CLIENT}, email, phone, address FROM clients c`)
    .filter(clientMatcher(text))
    .sort((a, b) => Number(a.archived) - Number(b.archived) || alphabet().compare(a.label, b.label))
    .slice(0, 2 * SHOWN)
    .map(({ email: _email, phone: _phone, address: _address, ...client }) => client);
  const matches = [
    ...(await look(database, text, 'conversation', records.conversation)),
    ...(await look(database, text, 'message', records.message)),
    ...(await look(database, text, 'note', records.note)),
    ...(await look(database, text, 'deadline', records.deadline)),
    ...(await look(database, text, 'document', records.name)),
  ];
  return { clients, matches };
}

export const searchText = (database: Database, text: string, signal: AbortSignal): Promise<Match[]> =>
  look(database, text, 'document', records.passage, signal);
