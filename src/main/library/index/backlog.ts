import { z } from 'zod';
import { meanOf } from '../../models/embedder';
import { pacer } from '../../platform/pace';
import { blob, type Database } from '../../store/database';
import { termsSchema } from '../documents/passages';
import { unpackVectors } from '../documents/vectors';
import type { Scope } from '../scope';
import type { Tables } from './tables';

const BATCH = 2000;
const SLICE = 100;
const idSchema = z.object({ id: z.number() });
const wordsSchema = idSchema
  .extend({ terms: termsSchema })
  .transform(({ id, terms }) => ({ id, text: terms.flat().join(' ') }));
const vectorsSchema = idSchema
  .extend({ embedder: z.string(), dimensions: z.number(), windows: blob })
  .transform(({ id, embedder, dimensions, windows }) => ({
    id,
    embedder,
    vector: meanOf(unpackVectors(windows, dimensions)),
  }));

/** The passages of one scope whose rows in the index are out of date. SQLite's triggers fill it. */
export function backlogOf(database: Database, scope: Scope) {
  async function rowsOf<Row>(schema: z.ZodType<Row>, select: string, ids: number[]): Promise<Row[]> {
    const pause = pacer();
    const rows: Row[] = [];
    for (let at = 0; at < ids.length; at += SLICE) {
      rows.push(
        ...database.all(
          schema,
          `${select} IN (SELECT value FROM json_each(?))`,
          JSON.stringify(ids.slice(at, at + SLICE)),
        ),
      );
      await pause();
    }
    return rows;
  }

  async function addVectors(tables: Tables, ids: number[]): Promise<void> {
    const select =
      'SELECT passage_id AS id, embedder, dimensions, windows FROM passage_vectors WHERE windows NOT NULL AND passage_id';
    const rows = await rowsOf(vectorsSchema, select, ids);
    for (const embedder of new Set(rows.map((row) => row.embedder)))
      await tables.addVectors(
        embedder,
        rows.filter((row) => row.embedder === embedder),
      );
  }

  const holds = (kind: 'words' | 'vectors', upTo = Number.MAX_SAFE_INTEGER) =>
    database.get(
      idSchema,
      'SELECT id FROM index_backlog WHERE scope = ? AND kind = ? AND id <= ? LIMIT 1',
      scope,
      kind,
      upTo,
    ) !== undefined;

  return {
    holds,
    isEmpty: (upTo?: number) => !holds('words', upTo) && !holds('vectors', upTo),
    /** The latest entry. Catching up only this far ends even while an import goes on adding more. */
    last: () => database.get(idSchema, 'SELECT id FROM index_backlog ORDER BY id DESC LIMIT 1')?.id ?? 0,

    /** Lists every passage, for an index that starts from nothing. */
    async refill(): Promise<void> {
      const pause = pacer();
      const next = `SELECT max(id) AS id FROM (SELECT id FROM passages WHERE scope = ? AND id > ? ORDER BY id LIMIT ${BATCH}) HAVING count(*)`;
      for (let after = 0; ; await pause()) {
        const last = database.get(idSchema, next, scope, after)?.id;
        if (!last) return;
        database.run(
          `INSERT INTO index_backlog (scope, kind, passage_id) SELECT scope, kinds.value, passages.id
           FROM passages, json_each('["words", "vectors"]') kinds WHERE scope = ? AND passages.id > ? AND passages.id <= ?`,
          scope,
          after,
          last,
        );
        after = last;
      }
    },

    /** Writes one batch, words before vectors, and returns what strikes it off. Writing it twice does no harm. */
    async writeNext(tables: Tables, upTo: number): Promise<() => void> {
      const kind = holds('words', upTo) ? 'words' : 'vectors';
      const entries = database.all(
        idSchema.extend({ passage: z.number() }),
        `SELECT id, passage_id AS passage FROM index_backlog WHERE scope = ? AND kind = ? ORDER BY id LIMIT ${BATCH}`,
        scope,
        kind,
      );
      const ids = [...new Set(entries.map(({ passage }) => passage))];
      if (ids.length > 0) await tables.remove(kind, ids);
      if (kind === 'vectors') await addVectors(tables, ids);
      else await tables.addWords(await rowsOf(wordsSchema, 'SELECT id, terms FROM passages WHERE id', ids));
      return () =>
        database.run(
          'DELETE FROM index_backlog WHERE scope = ? AND kind = ? AND id <= ?',
          scope,
          kind,
          entries.at(-1)?.id,
        );
    },
  };
}
