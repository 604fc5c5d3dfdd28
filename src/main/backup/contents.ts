import type { Contents } from '@shared/calls/backups';
import type { Settings } from '@shared/settings';
import { z } from 'zod';
import type { Layout } from '../platform/folders';
import { connect, type Database, json } from '../store/database';
import { recordsSetAside } from '../store/set-aside';
import { validSettingsIn } from '../store/settings';

export function withDatabase<Result>(file: string, work: (database: Database) => Result): Result {
  const database = connect(file);
  try {
    return work(database);
  } finally {
    database.close();
  }
}

export function contentsOf(database: Database): Contents {
  const count = (rows: string) =>
    database.get(z.object({ n: z.number() }), `SELECT count(*) AS n FROM ${rows}`)?.n ?? 0;
  return {
    clients: count('clients'),
    conversations: count('conversations WHERE removed_at IS NULL'),
    documents: count('documents'),
  };
}

export const isEmpty = (contents: Contents) => Object.values(contents).every((count) => count === 0);

/** Whether the store is the empty one that was begun in place of a damaged one. */
export const awaitsRestore = (layout: Layout, contents: Contents) =>
  recordsSetAside(layout).length > 0 && isEmpty(contents);

/** The settings travel inside the copy of the store, so that one checksum and one passphrase cover both. */
export function stowSettings(copy: Database, settings: Settings): void {
  copy.exec('CREATE TABLE stowed_settings (settings TEXT NOT NULL)');
  copy.run('INSERT INTO stowed_settings VALUES (?)', JSON.stringify(settings));
}

/** Takes them out again. A plain copy of a store has none. */
export function unstowSettings(copy: Database): Partial<Settings> {
  copy.exec('CREATE TABLE IF NOT EXISTS stowed_settings (settings TEXT NOT NULL)');
  const row = copy.get(z.object({ settings: json(z.unknown()) }), 'SELECT settings FROM stowed_settings');
  copy.exec('DROP TABLE stowed_settings');
  return validSettingsIn(row?.settings);
}
