import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import * as lance from '@lancedb/lancedb';
import type * as Arrow from 'apache-arrow';
import { type Asked, WORDS } from './requests';
import { tidy } from './tidy';

// LanceDB loads Arrow's CommonJS build, and an import would load a second copy.
const arrow: typeof Arrow = createRequire(import.meta.url)('apache-arrow');

/** Each embedder's vectors have a table of their own, since they differ in length and cannot be compared. */
const vectorTableOf = (embedder: string) =>
  `vectors-${createHash('sha256').update(embedder).digest('hex').slice(0, 12)}`;

/** One scope's LanceDB tables, in the worker. */
export async function openLanceTables(folder: string) {
  // The default caches may grow to several gigabytes.
  const session = new lance.Session(256n << 20n, 32n << 20n);
  const connection = await lance.connect(folder, { session });
  const tables = new Map<string, lance.Table>();

  async function refresh(): Promise<void> {
    const names = await connection.tableNames();
    for (const name of tables.keys()) if (!names.includes(name)) tables.delete(name);
    for (const name of names) {
      const known = tables.get(name);
      if (known) await known.checkoutLatest();
      else tables.set(name, await connection.openTable(name));
    }
  }

  async function append(name: string, ids: Float64Array, column: Record<string, Arrow.Vector>): Promise<void> {
    const rows = new arrow.Table({ id: arrow.makeVector(ids), ...column });
    const table = tables.get(name);
    if (table) await table.add(rows);
    else tables.set(name, await connection.createTable(name, rows, { mode: 'overwrite' }));
  }

  async function idsFrom(query: { toArrow(): Promise<Arrow.Table> } | undefined): Promise<Float64Array> {
    return Float64Array.from((await query?.toArrow())?.getChild('id') ?? []);
  }

  await refresh();
  return {
    refresh,
    holding: ({ terms, limit }: Asked<'holding'>) =>
      idsFrom(
        tables
          .get(WORDS)
          ?.query()
          .fullTextSearch(new lance.MatchQuery(terms.join(' '), 'terms'))
          .select(['id', '_score'])
          .limit(limit),
      ),
    nearest: ({ embedder, vector, limit }: Asked<'nearest'>) =>
      idsFrom(
        tables
          .get(vectorTableOf(embedder))
          ?.vectorSearch(vector)
          .refineFactor(3)
          .select(['id', '_distance'])
          .limit(limit),
      ),
    ids: ({ table }: Asked<'ids'>) => idsFrom(tables.get(table)?.query().select(['id'])),

    async remove({ kind, ids }: Asked<'remove'>): Promise<void> {
      for (const [name, table] of tables) {
        if (!name.startsWith(kind)) continue;
        const listed = `id IN (${ids.join(',')})`;
        if ((await table.countRows(listed)) > 0) await table.delete(listed);
      }
    },
    async addWords({ ids, texts }: Asked<'addWords'>): Promise<void> {
      if (ids.length === 0) return;
      await append(WORDS, ids, { terms: arrow.vectorFromArray(texts, new arrow.Utf8()) });
      const table = tables.get(WORDS);
      if ((await table?.listIndices())?.length) return;
      // The terms are already normalised, stemmed and segmented.
      const plain = { stem: false, lowercase: false, removeStopWords: false, asciiFolding: false, withPosition: false };
      await table?.createIndex('terms', {
        config: lance.Index.fts({ baseTokenizer: 'whitespace', maxTokenLength: 200, ...plain }),
      });
    },
    async addVectors({ embedder, ids, values }: Asked<'addVectors'>): Promise<void> {
      const dimensions = values.length / ids.length;
      const type = new arrow.FixedSizeList(dimensions, new arrow.Field('item', new arrow.Float32(), true));
      const child = arrow.makeData({ type: new arrow.Float32(), data: values });
      const vector = arrow.makeVector(arrow.makeData({ type, length: ids.length, child }));
      await append(vectorTableOf(embedder), ids, { vector });
    },
    async tidy({ settled }: Asked<'tidy'>): Promise<boolean> {
      let changed = false;
      for (const [name, table] of tables) {
        const isEmpty = (await table.countRows()) === 0;
        if (isEmpty) await connection.dropTable(name).then(() => tables.delete(name));
        if (isEmpty || (await tidy(table, { vectors: name !== WORDS, settled }))) changed = true;
      }
      return changed;
    },
  };
}
export type LanceTables = Awaited<ReturnType<typeof openLanceTables>>;
