import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import type { Table } from '@lancedb/lancedb';
import type * as Arrow from 'apache-arrow';
import { z } from 'zod';
import { tidy } from './tidy';

export const WORDS = 'words';
const idsSchema = z.array(z.number());

/** Each embedder's vectors have a table of their own, since they differ in length and cannot be compared. */
const vectorTableOf = (embedder: string) =>
  `vectors-${createHash('sha256').update(embedder).digest('hex').slice(0, 12)}`;

/** One scope's LanceDB tables. They hold passage ids, with terms or with one vector a passage. */
export async function openTables(folder: string) {
  // LanceDB would otherwise write its own warnings to the command line's standard error.
  process.env.LANCEDB_LOG ??= 'off';
  // LanceDB loads Arrow's CommonJS build, and an import would load a second copy. Each load holds the main thread.
  const arrow: typeof Arrow = createRequire(import.meta.url)('apache-arrow');
  await setImmediate();
  const lance = await import('@lancedb/lancedb');
  // The default caches may grow to several gigabytes.
  const session = new lance.Session(256n << 20n, 32n << 20n);
  const connection = await lance.connect(folder, { session });
  const tables = new Map<string, Table>();

  async function refresh(): Promise<void> {
    const names = await connection.tableNames();
    for (const name of tables.keys()) if (!names.includes(name)) tables.delete(name);
    for (const name of names) {
      const known = tables.get(name);
      if (known) await known.checkoutLatest();
      else tables.set(name, await connection.openTable(name));
    }
  }

  async function append(name: string, ids: number[], column: Record<string, Arrow.Vector>): Promise<void> {
    const rows = new arrow.Table({ id: arrow.makeVector(Float64Array.from(ids)), ...column });
    const table = tables.get(name);
    if (table) await table.add(rows);
    else tables.set(name, await connection.createTable(name, rows, { mode: 'overwrite' }));
  }

  async function idsFrom(query: { toArrow(): Promise<Arrow.Table> } | undefined): Promise<number[]> {
    return idsSchema.parse([...((await query?.toArrow())?.getChild('id') ?? [])]);
  }

  await refresh();
  return {
    refresh,
    holding: (terms: string[], limit: number) =>
      idsFrom(
        tables
          .get(WORDS)
          ?.query()
          .fullTextSearch(new lance.MatchQuery(terms.join(' '), 'terms'))
          .select(['id', '_score'])
          .limit(limit),
      ),
    nearest: (embedder: string, vector: Float32Array, limit: number) =>
      idsFrom(
        tables
          .get(vectorTableOf(embedder))
          ?.vectorSearch(vector)
          .refineFactor(3)
          .select(['id', '_distance'])
          .limit(limit),
      ),
    ids: (name: string) => idsFrom(tables.get(name)?.query().select(['id'])),

    async remove(kind: 'words' | 'vectors', ids: number[]): Promise<void> {
      for (const [name, table] of tables) {
        if (!name.startsWith(kind)) continue;
        const listed = `id IN (${ids.join(',')})`;
        if ((await table.countRows(listed)) > 0) await table.delete(listed);
      }
    },
    async addWords(rows: { id: number; terms: string[] }[]): Promise<void> {
      if (rows.length === 0) return;
      const terms = arrow.vectorFromArray(
        rows.map((row) => row.terms.join(' ')),
        new arrow.Utf8(),
      );
      await append(
        WORDS,
        rows.map(({ id }) => id),
        { terms },
      );
      const table = tables.get(WORDS);
      if ((await table?.listIndices())?.length) return;
      // The terms are already normalised, stemmed and segmented.
      const plain = { stem: false, lowercase: false, removeStopWords: false, asciiFolding: false, withPosition: false };
      await table?.createIndex('terms', {
        config: lance.Index.fts({ baseTokenizer: 'whitespace', maxTokenLength: 200, ...plain }),
      });
    },
    async addVectors(embedder: string, rows: { id: number; vector: Float32Array }[]): Promise<void> {
      const dimensions = rows[0]?.vector.length ?? 0;
      const values = new Float32Array(rows.length * dimensions);
      for (const [i, { vector }] of rows.entries()) values.set(vector, i * dimensions);
      const type = new arrow.FixedSizeList(dimensions, new arrow.Field('item', new arrow.Float32(), true));
      const child = arrow.makeData({ type: new arrow.Float32(), data: values });
      const vector = arrow.makeVector(arrow.makeData({ type, length: rows.length, child }));
      await append(
        vectorTableOf(embedder),
        rows.map(({ id }) => id),
        { vector },
      );
    },
    /** Compacts each table that needs it, and drops one that is empty. Returns whether anything changed. */
    async tidy(settled: boolean): Promise<boolean> {
      let changed = false;
      for (const [name, table] of tables) {
        const isEmpty = (await table.countRows()) === 0;
        if (isEmpty) await connection.dropTable(name).then(() => tables.delete(name));
        if (isEmpty || (await tidy(table, lance.Index, { vectors: name !== WORDS, settled }))) changed = true;
      }
      return changed;
    },
  };
}
export type Tables = Awaited<ReturnType<typeof openTables>>;
