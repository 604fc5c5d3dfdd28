import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { faultReportSchema } from '@shared/fault';
import { wordingSchema } from '@shared/wording';
import { z } from 'zod';
import { type Database, flag, json, type Value } from '../../store/database';
import { scopeOf } from '../scope';

const documentSchema = z.object({
  id: z.string(),
  clientId: z.string().nullable(),
  scope: z.string(),
  origin: z.enum(['file', 'text', 'sample']),
  path: z.string().nullable(),
  name: z.string(),
  status: z.enum(['new', 'ready', 'failed', 'excluded']),
  queued: flag,
  fault: json(faultReportSchema).nullable(),
  fingerprint: z.string(),
  digest: z.string(),
  revision: z.number(),
  passages: z.number(),
  ocr: flag,
  reader: z.number(),
  doubts: json(z.array(wordingSchema)).nullable(),
  statedDate: z.string().nullable(),
  chosenDate: z.string().nullable(),
  superseded: flag,
  collection: z.string().nullable(),
});
export type StoredDocument = z.infer<typeof documentSchema>;

type Column =
  | 'path'
  | 'name'
  | 'status'
  | 'queued'
  | 'fault'
  | 'fingerprint'
  | 'digest'
  | 'revision'
  | 'passages'
  | 'ocr'
  | 'reader'
  | 'doubts'
  | 'stated_date'
  | 'chosen_date'
  | 'superseded'
  | 'collection'
  | 'name_subject'
  | 'title_subject'
  | 'replaces'
  | 'vocabulary';
export type DocumentChange = Partial<Record<Column, Value>>;

/** Later than every earlier change, even within one millisecond. */
const NOW = 'max(?, coalesce((SELECT max(changed_at) FROM documents), 0) + 1)';

export function documentsIn(database: Database) {
  const where = (condition: string, ...values: Value[]) =>
    database.all(
      documentSchema,
      `SELECT id, client_id AS clientId, scope, origin, path, name, status, queued, fault, fingerprint, digest, revision, passages,
         ocr, reader, doubts, stated_date AS statedDate, chosen_date AS chosenDate, collection, superseded FROM documents WHERE ${condition}`,
      ...values,
    );

  return {
    where,
    byId: (id: string) => where('id = ?', id)[0],
    at: (path: string, clientId: string | null) => where('scope = ? AND path = ?', scopeOf(clientId), path)[0],
    add(
      origin: StoredDocument['origin'],
      clientId: string | null,
      { path, name }: { path?: string; name?: string },
    ): string {
      const id = randomUUID();
      database.run(
        `INSERT INTO documents (id, client_id, scope, origin, path, name, queued, changed_at) VALUES (?, ?, ?, ?, ?, ?, ?, ${NOW})`,
        id,
        clientId,
        scopeOf(clientId),
        origin,
        path,
        name ?? basename(path ?? ''),
        path !== undefined,
        Date.now(),
      );
      return id;
    },
    change(id: string, change: DocumentChange): void {
      const columns = Object.keys(change)
        .map((column) => `${column} = ?, `)
        .join('');
      database.run(
        `UPDATE documents SET ${columns} changed_at = ${NOW} WHERE id = ?`,
        ...Object.values(change),
        Date.now(),
        id,
      );
    },
  };
}
