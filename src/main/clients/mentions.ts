import { createHash } from 'node:crypto';
import type { EraseChoices, Erasure, Mention } from '@shared/calls/clients';
import { z } from 'zod';
import type { Database } from '../store/database';
import { coverage, overlaps, type Span } from '../text/span';
import { cutsAWord, folded, isEverydayName, nameFinder, wordsOf } from './names';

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
export const hasTable = (database: Database, table: string) =>
  database.get(z.object({}), 'SELECT 1 FROM sqlite_schema WHERE name = ?', table) !== undefined;

/** The names of the client who is being erased, and those of everyone else on file. */
export interface Names {
  own: string[];
  others: string[];
}

export const isChosen = (key: string, byDefault: boolean, { also, keep }: EraseChoices) =>
  !keep.includes(key) && (byDefault || also.includes(key));

const CONTEXT = 16;

/** 0 if the text is one of the names as it is on file, 1 if it is in another script or spacing, and 2 if in another order. */
function distance(written: string, names: string[]): number {
  if (names.some((name) => folded(name) === folded(written))) return 0;
  return names.some((name) => wordsOf(name).join('').includes(wordsOf(written).join(''))) ? 1 : 2;
}

/** Where a text may name this client. What is plainly another client's name is no mention, nor is an everyday word. */
function finderFor({ own, others }: Names): (text: string) => (Span & Pick<Mention, 'doubt'>)[] {
  const findOwn = nameFinder(own.filter((name) => !isEverydayName(name)));
  const rivals = others.filter((name) => findOwn(name).length > 0).map((name) => ({ name, find: nameFinder([name]) }));
  const lengthOf = ({ start, end }: Span) => end - start;

  return (text) =>
    findOwn(text).flatMap((span): (Span & Pick<Mention, 'doubt'>)[] => {
      const claims = rivals.flatMap(({ name, find }) =>
        find(text)
          .filter((other) => overlaps(other, span) && lengthOf(other) >= lengthOf(span))
          .map((other) => ({ name, isLonger: lengthOf(other) > lengthOf(span) })),
      );
      const written = text.slice(span.start, span.end);
      const ours = distance(written, own);
      const theirs = Math.min(...claims.map(({ name, isLonger }) => (isLonger ? -1 : distance(written, [name]))));
      if (theirs < ours) return [];
      if (theirs === ours) return [{ ...span, doubt: 'namesake' }];
      // "Mark Day" turned about is "day mark".
      const isPhrase = cutsAWord(text, span) || (ours === 2 && (/^\p{Ll}/u.test(written) || written.includes('. ')));
      return [{ ...span, ...(isPhrase && { doubt: 'other-words' }) }];
    });
}

/** One question is stored several times, and in every backup. Its words around the name make one key for them all. */
function mentionAt(text: string, { start, end, doubt }: Span & Pick<Mention, 'doubt'>, choices: EraseChoices): Mention {
  const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/^.*[\n。？！"]/s, '');
  const after = text.slice(end, end + CONTEXT).replace(/[\n"].*|(?<=[。？！?]).*/s, '');
  const name = text.slice(start, end);
  const key = createHash('sha256').update([before, name, after].join('\n')).digest('hex').slice(0, 8);
  return { key, before, name, after, doubt, chosen: isChosen(key, !doubt, choices) };
}

/** Passes each text of the practice's own records through `change`, and returns how many records that changed. */
function rewrite(database: Database, change: (text: string) => string): number {
  function changeJson(text: string): string {
    const walk = (value: unknown, key: string): unknown => {
      if (typeof value === 'string') return NOT_WORDS.test(key) ? value : change(value);
      if (Array.isArray(value)) return value.map((item) => walk(item, key));
      if (typeof value !== 'object' || value === null) return value;
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, walk(item, name)]));
    };
    const value: unknown = JSON.parse(text);
    const after = JSON.stringify(walk(value, ''));
    return after === JSON.stringify(value) ? text : after;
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
      const after = columns.map((column) => row[column] && (json.includes(column) ? changeJson : change)(row[column]));
      if (columns.every((column, index) => row[column] === after[index])) continue;
      database.run(
        `UPDATE OR REPLACE ${table} SET ${columns.map((column) => `${column} = ?`)} WHERE rowid = ?`,
        ...after,
        at,
      );
      changed++;
    }
  }
  return changed;
}

/** What `blackOutMentions` would black out, and what it would leave in doubt. Nothing is changed. */
export function mentionsOf(database: Database, names: Names, choices: EraseChoices): Mention[] {
  const find = finderFor(names);
  const mentions = new Map<string, Mention>();
  rewrite(database, (text) => {
    for (const mention of find(text).map((span) => mentionAt(text, span, choices))) mentions.set(mention.key, mention);
    return text;
  });
  return [...mentions.values()];
}

/** Blacks the name out character for character, so that a reply's offsets stay true. Returns the records changed. */
export function blackOutMentions(database: Database, names: Names, choices: EraseChoices): number {
  const find = finderFor(names);
  database.run('DELETE FROM remembered WHERE client_id IS NULL');
  return rewrite(database, (text) => {
    const spans = find(text).filter((span) => mentionAt(text, span, choices).chosen);
    if (spans.length === 0) return text;
    const hidden = coverage(text.length, spans);
    return text.replace(/./gs, (character, at: number) => (hidden[at] ? '█' : character));
  });
}

/** Whether a text names the client beyond doubt. */
export function namingTest(names: Names): (text: string) => boolean {
  const find = finderFor(names);
  return (text) => find(text).some(({ doubt }) => !doubt);
}

export function stillNamedIn(database: Database, names: Names): Erasure['stillNamedIn'] {
  const isNamedIn = namingTest(names);
  function owners(sql: string): string[] {
    const rows = database.all(z.object({ owner: z.string(), text: z.string() }), sql);
    return [...new Set(rows.filter(({ text }) => isNamedIn(text)).map(({ owner }) => owner))];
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
