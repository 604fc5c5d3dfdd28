import { closeSync, existsSync, fsyncSync, openSync, readSync, writeFileSync } from 'node:fs';
import type { Layout } from '../platform/folders';
import { connect } from './database';
import { migrate } from './migrate';
import { migrations } from './migrations';
import { placeAside } from './set-aside';

function copyOpenFile(from: string, to: string): void {
  // This descriptor is never closed, since that would drop the process's locks on the store.
  const source = openSync(from, 'r');
  const copy = openSync(to, 'w', 0o600);
  const chunk = Buffer.alloc(2 ** 22);
  try {
    for (let read = readSync(source, chunk); read > 0; read = readSync(source, chunk))
      writeFileSync(copy, chunk.subarray(0, read));
    fsyncSync(copy);
  } finally {
    closeSync(copy);
  }
}

/** Empties a damaged store that is open, and so cannot be moved. Returns where its bytes were kept. */
export function beginAgain(layout: Layout): string {
  const aside = placeAside(layout, layout.database);
  for (const suffix of ['', '-wal'])
    if (existsSync(layout.database + suffix)) copyOpenFile(layout.database + suffix, aside + suffix);
  const database = connect(layout.database);
  try {
    database.exec(`PRAGMA writable_schema = ON;
      BEGIN IMMEDIATE; DELETE FROM sqlite_schema; PRAGMA user_version = 0; COMMIT;
      PRAGMA writable_schema = RESET; VACUUM`);
    migrate(database, migrations);
  } finally {
    database.close();
  }
  return aside;
}
