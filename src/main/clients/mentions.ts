import type { Client, Erasure } from '@shared/calls/clients';
import { z } from 'zod';
import type { Database } from '../store/database';
import { coverage, type Span } from '../text/span';
import { isEverydayName, nameFinder } from './identity';
import { registerIn } from './register';

const OF_PRACTICE = 'IN (SELECT id FROM conversations WHERE client_id IS NULL)';
const OF_PRACTICE_TURN = `IN (SELECT id FROM turns WHERE conversation_id ${OF_PRACTICE})`;

interface Place {
  table: string;
  where: string;
  text?: string[];
  json?: string[];
}

/** The practice's own records that a client's name may have been typed into. */
const places: Place[] = [
  { table: 'conversations', where: 'client_id IS NULL', text: ['title', 'unsent'] },
  { table: 'turns', where: `conversation_id ${OF_PRACTICE}`, text: ['question', 'text', 'draft'], json: ['record'] },
  { table: 'unsent', where: 'true', text: ['text'] },
  { table: 'trajectories', where: `turn_id ${OF_PRACTICE_TURN}`, text: ['task', 'correction'], json: ['moves'] },
  { table: 'ratings', where: `turn_id ${OF_PRACTICE_TURN}`, text: ['correction'], json: ['test'] },
  { table: 'kept_answers', where: 'client_id IS NULL', text: ['question', 'context', 'text'], json: ['answer'] },
  { table: 'overrulings', where: `turn_id ${OF_PRACTICE_TURN}`, text: ['subject'] },
  { table: 'experiments', where: 'true', text: ['name'] },
  { table: 'phrases', where: 'true', json: ['rule'] },
  { table: 'phrase_versions', where: 'true', json: ['summary', 'earlier'] },
  { table: 'lessons', where: 'client_id IS NULL', text: ['task', 'subtask', 'text'] },
];

/** Fields of a stored turn or phrase that hold an id, a code or a picture, and never a person's words. */
const NOT_WORDS =
  /^(?:id|.*Id|base64|mediaType|model|kind|type|status|origin|outcome|voice|field|check|rule|code|name|standing|arm|recommendedTools|language|scope|place)$/;

/** A backup may be of a format from before the table existed. */
const hasTable = (database: Database, table: string) =>
  database.get(z.object({}), 'SELECT 1 FROM sqlite_schema WHERE name = ?', table) !== undefined;

/** Where a text names this client, and not another whose name contains theirs. An everyday word names nobody. */
function finderFor(database: Database, { id, name }: Client): (text: string) => Span[] {
  if (isEverydayName(name)) return () => [];
  const own = nameFinder([name]);
  const others = registerIn(database)
    .list()
    .filter((other) => other.id !== id && own(other.name).length > 0);
  const longer = nameFinder(others.map((other) => other.name));
  const within = (span: Span) => (other: Span) =>
    other.start <= span.start && span.end <= other.end && other.end - other.start > span.end - span.start;
  return (text) => own(text).filter((span) => !longer(text).some(within(span)));
}

/** Blacks the name out character for character, so that a reply's offsets stay true. Returns the records changed. */
export function blackOutMentions(database: Database, client: Client): number {
  const find = finderFor(database, client);
  function blackOut(text: string): string {
    const spans = find(text);
    if (spans.length === 0) return text;
    const hidden = coverage(text.length, spans);
    return text.replace(/./gs, (character, at: number) => (hidden[at] ? '█' : character));
  }
  function blackOutJson(text: string): string {
    const walk = (value: unknown, key: string): unknown => {
      if (typeof value === 'string') return NOT_WORDS.test(key) ? value : blackOut(value);
      if (Array.isArray(value)) return value.map((item) => walk(item, key));
      if (typeof value !== 'object' || value === null) return value;
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, walk(item, name)]));
    };
    return JSON.stringify(walk(JSON.parse(text), ''));
  }

  let changed = 0;
  for (const { table, where, text = [], json = [] } of places.filter(({ table }) => hasTable(database, table))) {
    const columns = [...text, ...json];
    for (const { at } of database.all(
      z.object({ at: z.number() }),
      `SELECT rowid AS at FROM ${table} WHERE ${where}`,
    )) {
      const row =
        database.get(
          z.record(z.string(), z.string().nullable()),
          `SELECT ${columns} FROM ${table} WHERE rowid = ?`,
          at,
        ) ?? {};
      const after = columns.map(
        (column) => row[column] && (json.includes(column) ? blackOutJson : blackOut)(row[column]),
      );
      if (columns.every((column, index) => row[column] === after[index])) continue;
      database.run(
        `UPDATE OR REPLACE ${table} SET ${columns.map((column) => `${column} = ?`)} WHERE rowid = ?`,
        ...after,
        at,
      );
      changed++;
    }
  }
  database.run('DELETE FROM remembered WHERE client_id IS NULL');
  return changed;
}

export function stillNamedIn(database: Database, client: Client): Erasure['stillNamedIn'] {
  const find = finderFor(database, client);
  function owners(sql: string): string[] {
    const rows = database.all(z.object({ owner: z.string(), text: z.string() }), sql);
    return [...new Set(rows.filter(({ text }) => find(text).length > 0).map(({ owner }) => owner))];
  }
  return {
    documents:
      owners(`SELECT name AS owner, name || ' ' || text AS text FROM documents JOIN passages ON document_id = documents.id
      WHERE client_id IS NULL`),
    clients: owners(`SELECT name AS owner, text FROM clients JOIN (
      SELECT client_id, text FROM notes
      UNION ALL SELECT client_id, title FROM deadlines
      UNION ALL SELECT scope, text FROM passages WHERE scope != ''
      UNION ALL SELECT client_id, task || ' ' || text FROM lessons
      UNION ALL SELECT client_id, question || ' ' || text FROM turns JOIN conversations c ON c.id = conversation_id
    ) ON client_id = clients.id`),
  };
}
