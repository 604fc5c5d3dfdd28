import { type Hit, placeSchema } from '@shared/passage';
import { z } from 'zod';
import { blob, type Database, json, type Value } from '../../store/database';
import { languageOf } from '../../text/language';
import { scopeOf } from '../scope';
import { locationOf } from '../wording';
import { unpackVectors } from './vectors';

export const termsSchema = json(z.array(z.array(z.string())));

const passageSchema = z
  .object({
    id: z.number(),
    documentId: z.string(),
    document: z.string(),
    scope: z.string(),
    position: z.number(),
    place: json(placeSchema),
    text: z.string(),
    terms: termsSchema,
    titleSubject: z.string(),
    effectiveFrom: z.string().nullable(),
    embedder: z.string(),
    dimensions: z.number(),
    windows: blob.nullable(),
  })
  .transform(({ embedder, dimensions, windows, ...passage }) => ({
    ...passage,
    vectors: windows && { embedder, windows: unpackVectors(windows, dimensions) },
  }));
export type StoredPassage = z.infer<typeof passageSchema>;

/** Every passage that reaches a turn is read here, where the store itself holds back other clients' passages. */
function visible(database: Database, clientId: string | null, condition: string, ...values: Value[]): StoredPassage[] {
  return database.all(
    passageSchema,
    `SELECT p.id, d.id AS documentId, d.name AS document, d.scope, p.position, p.place, p.text, p.terms, v.embedder, v.dimensions,
       v.windows, d.title_subject AS titleSubject, nullif(coalesce(d.chosen_date, d.stated_date), '') AS effectiveFrom
     FROM passages p CROSS JOIN documents d ON d.id = p.document_id AND d.revision = p.revision
       CROSS JOIN passage_vectors v ON v.passage_id = p.id
     WHERE d.scope IN ('', ?) AND ${condition} ORDER BY p.position`,
    scopeOf(clientId),
    ...values,
  );
}

export function readPassages(database: Database, ids: number[], clientId: string | null): StoredPassage[] {
  return visible(database, clientId, 'p.id IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
}

/** The passages of a document at positions `first` to `last`. */
export function readStretch(
  database: Database,
  documentId: string,
  [first, last]: [number, number],
  clientId: string | null,
) {
  return visible(database, clientId, 'p.document_id = ? AND p.position BETWEEN ? AND ?', documentId, first, last);
}

export function hitOf(passage: StoredPassage, score: number, standing: Hit['standing']): Hit {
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
