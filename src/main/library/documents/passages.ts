import { type Cell, cellSchema, type Hit, placeSchema } from '@shared/passage';
import { z } from 'zod';
import { pacer } from '../../platform/pace';
import { blob, type Database, json, type Value } from '../../store/database';
import { languageOf } from '../../text/language';
import { withoutStruck } from '../../text/struck';
import { scopeOf } from '../scope';
import { locationOf } from '../wording';
import { unpackVectors } from './vectors';

export const termsSchema = json(z.array(z.array(z.string())));

/** Rows stored in format 1 have only their text: `Visa: 189 | Charge: $4,910`. */
function cellsIn(text: string): Cell[] | undefined {
  if (!/^[^\n]*: [^\n]* \| [^\n]*: [^\n]*$/.test(text)) return undefined;
  return text.split(' | ').map((cell) => {
    const [, column = '', value = cell] = cell.match(/^(.*?): (.*)$/) ?? [];
    return { column, value };
  });
}

const plainShape = z.object({
  id: z.number(),
  documentId: z.string(),
  document: z.string(),
  position: z.number(),
  place: json(placeSchema),
  text: z.string(),
  cells: json(z.array(cellSchema)).nullable(),
  effectiveFrom: z.string().nullable(),
});

/** Struck words are never an answer, so only the viewer is given them. */
function withCells<Row extends z.infer<typeof plainShape>>({ cells, ...row }: Row) {
  const all = cells ?? cellsIn(row.text);
  if (!row.text.includes('~~')) return { ...row, cells: all };
  const standing = all
    ?.map(({ column, value }) => ({ column, value: withoutStruck(value) }))
    .filter(({ value }) => value);
  return { ...row, text: withoutStruck(row.text), cells: standing };
}
const saysAnything = ({ text }: { text: string }) => text.trim() !== '';
const plainSchema = plainShape.transform(withCells);
/** A passage to be read, without what search needs. */
export type PlainPassage = z.infer<typeof plainSchema>;

const passageSchema = plainShape
  .extend({
    scope: z.string(),
    terms: termsSchema,
    titleSubject: z.string(),
    embedder: z.string(),
    dimensions: z.number(),
    windows: blob.nullable(),
  })
  .transform(({ embedder, dimensions, windows, ...passage }) => ({
    ...withCells(passage),
    vectors: windows && { embedder, windows: unpackVectors(windows, dimensions) },
  }));
export type StoredPassage = z.infer<typeof passageSchema>;

const FOR_SEARCH = ', d.scope, p.terms, d.title_subject AS titleSubject, v.embedder, v.dimensions, v.windows';

/** Every passage that reaches a turn is read by this, in which the store itself holds back other clients' passages. */
const visibleWhere = (condition: string, more = '') =>
  `SELECT p.id, d.id AS documentId, d.name AS document, p.position, p.place, p.text, p.cells,
     nullif(coalesce(d.chosen_date, d.stated_date), '') AS effectiveFrom ${more}
   FROM passages p CROSS JOIN documents d ON d.id = p.document_id AND d.revision = p.revision
     CROSS JOIN passage_vectors v ON v.passage_id = p.id
   WHERE d.scope IN ('', ?) AND ${condition} ORDER BY p.position`;

function visible(database: Database, clientId: string | null, condition: string, ...values: Value[]): StoredPassage[] {
  return database
    .all(passageSchema, visibleWhere(condition, FOR_SEARCH), scopeOf(clientId), ...values)
    .filter(saysAnything);
}

const IN_STRETCH = 'p.document_id = ? AND p.position BETWEEN ? AND ?';

/** As `readStretch`, and several times quicker. */
export function readPlain(database: Database, documentId: string, range: [number, number], clientId: string | null) {
  return database
    .all(plainSchema, visibleWhere(IN_STRETCH), scopeOf(clientId), documentId, ...range)
    .filter(saysAnything);
}

/** As `readPlain`, with the struck words still in. */
export function readAsWritten(
  database: Database,
  documentId: string,
  range: [number, number],
  clientId: string | null,
) {
  return database.all(plainShape, visibleWhere(IN_STRETCH), scopeOf(clientId), documentId, ...range);
}

export function readPassages(database: Database, ids: number[], clientId: string | null): StoredPassage[] {
  return visible(database, clientId, 'p.id IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
}

const CANDIDATES_A_READ = 6;

/** As `readPassages`, a few at a time: in a large library each lies in a place of its own, and waits for the disk. */
export async function readCandidates(database: Database, ids: number[], clientId: string | null) {
  const wanted = [...new Set(ids)].sort((a, b) => a - b);
  const pause = pacer();
  const passages: StoredPassage[] = [];
  for (let at = 0; at < wanted.length; at += CANDIDATES_A_READ) {
    passages.push(...readPassages(database, wanted.slice(at, at + CANDIDATES_A_READ), clientId));
    await pause();
  }
  return passages.sort((a, b) => a.position - b.position);
}

/** The passages of a document at positions `first` to `last`. */
export function readStretch(
  database: Database,
  documentId: string,
  [first, last]: [number, number],
  clientId: string | null,
) {
  return visible(database, clientId, IN_STRETCH, documentId, first, last);
}

export function hitOf(passage: PlainPassage, score: number, standing: Hit['standing']): Hit {
  const { id, documentId, document, place, position, text, effectiveFrom } = passage;
  return {
    passageId: id,
    documentId,
    document,
    place,
    location: locationOf(place, position, languageOf(text)),
    text,
    score,
    ...(effectiveFrom && { effectiveFrom }),
    ...(standing && { standing }),
  };
}
