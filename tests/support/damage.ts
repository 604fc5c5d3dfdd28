import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from '../../src/main/store/database';

const PAGE_BYTES = 4096;

/** Writes rubbish over the first page of one table of a store that no one has open. */
export function damageTable(file, table) {
  const database = connect(file);
  const { rootpage } = database.get(
    { parse: (row) => row },
    'SELECT rootpage FROM sqlite_schema WHERE name = ?',
    table,
  );
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
  writeFileSync(file, readFileSync(file).fill(0xab, (rootpage - 1) * PAGE_BYTES, rootpage * PAGE_BYTES));
}
