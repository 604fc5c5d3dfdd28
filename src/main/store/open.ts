import { mkdirSync } from 'node:fs';
import { z } from 'zod';
import type { Layout } from '../platform/folders';
import { connect, type Database } from './database';
import { migrations } from './migrations';

export function openStore({ layout }: { layout: Layout }): Database {
  mkdirSync(layout.root, { recursive: true, mode: 0o700 });
  const database = connect(layout.database);
  database.exec('PRAGMA journal_mode = WAL');
  database.transaction(() => {
    const version = database.get(z.object({ user_version: z.number() }), 'PRAGMA user_version')?.user_version ?? 0;
    for (const sql of migrations.slice(version)) database.exec(sql);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
  return database;
}
