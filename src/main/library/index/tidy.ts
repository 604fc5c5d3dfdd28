import { Index, type Table } from '@lancedb/lancedb';

/** Below this an exact scan of the vectors is as quick as an index, and misses nothing. */
const INDEXED_FROM = 8000;
const MAX_VERSIONS = { busy: 60, settled: 8 };
/** Rows outside the index are scanned by every search. */
const MAX_UNINDEXED = { busy: 5000, settled: 50 };

/**
 * Every write leaves a version and a fragment behind. Compacting rewrites the table, so it waits until enough have
 * gathered, and is slower to act in the middle of an import than once the library has `settled`.
 */
export async function tidy(
  table: Table,
  { vectors, settled }: { vectors: boolean; settled: boolean },
): Promise<boolean> {
  const pace = settled ? 'settled' : 'busy';
  const rows = await table.countRows();
  const [index] = await table.listIndices();
  const unindexed = (index && (await table.indexStats(index.name))?.numUnindexedRows) ?? 0;
  const versions = (await table.listVersions()).length;
  // The index's name records how many rows its clusters were made for.
  const trainedOn = Number(index?.name.match(/\d+$/)?.[0] ?? 0);
  const train = vectors && settled && rows >= Math.max(INDEXED_FROM, 3 * trainedOn);
  if (!train && versions <= MAX_VERSIONS[pace] && unindexed <= MAX_UNINDEXED[pace]) return false;

  if (train) {
    if (index) await table.dropIndex(index.name);
    const config = Index.ivfRq({ numPartitions: Math.round(Math.sqrt(rows) / 2), sampleRate: 64, maxIterations: 20 });
    await table.createIndex('vector', { config, name: `clusters_${rows}` });
  }
  // The caller holds the only write lock, so unfinished files are a killed process's and may go.
  await table.optimize({ cleanupOlderThan: new Date(), deleteUnverified: true });
  // The versions that compacting itself made are newer than the time that it was given.
  await table.optimize({ cleanupOlderThan: new Date(), deleteUnverified: true });
  return true;
}
