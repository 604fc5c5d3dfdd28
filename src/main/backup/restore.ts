import { createReadStream, createWriteStream, existsSync, openSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Restored } from '@shared/calls/backups';
import { betweenRevisions } from '../library/documents/revisions';
import type { Layout } from '../platform/folders';
import { isIntact } from '../store/background';
import { migrate } from '../store/migrate';
import { migrations } from '../store/migrations';
import { placeAside } from '../store/set-aside';
import { withDatabase } from './contents';
import { replaceRows } from './replace-rows';
import { restoredSettings } from './restored-settings';
import { glanceAt, stage } from './stage';
import { type BackupParts, writeCopy } from './write';

/** A damaged store can be neither backed up nor emptied row by row. Its bytes are kept, and it is begun again. */
async function beginAgain(layout: Layout): Promise<string> {
  const aside = placeAside(layout, layout.database);
  for (const suffix of ['', '-wal'].filter((ending) => existsSync(layout.database + ending))) {
    // This descriptor is never closed, since that would drop the process's locks on the store.
    const bytes = createReadStream('', { fd: openSync(layout.database + suffix, 'r'), autoClose: false });
    await pipeline(
      bytes.iterator({ destroyOnReturn: false }),
      createWriteStream(aside + suffix, { mode: 0o600, flush: true }),
    );
  }
  withDatabase(layout.database, (database) => {
    database.exec(`PRAGMA writable_schema = ON;
      BEGIN IMMEDIATE; DELETE FROM sqlite_schema; PRAGMA user_version = 0; COMMIT;
      PRAGMA writable_schema = RESET; VACUUM`);
    migrate(database, migrations);
  });
  return aside;
}

const STEPS = 3;

export async function restoreBackup(
  parts: BackupParts,
  workroom: string,
  { path, passphrase }: { path: string; passphrase?: string },
  stopWork: () => Promise<void>,
): Promise<Restored> {
  const { layout, settings, notify } = parts;
  const report = (done: number) =>
    notify({ kind: 'progress', job: 'restore', done, total: STEPS, finished: done === STEPS });
  try {
    report(0);
    const about = await glanceAt(layout, path);
    const staged = await stage(workroom, path, passphrase);
    report(1);
    await stopWork();
    const replaced = (await isIntact(layout.database))
      ? (await writeCopy(parts, workroom, 'before-restore')).path
      : await beginAgain(layout);
    report(2);
    // On a connection of its own, so that every part sees it as it would see another process's write.
    await betweenRevisions(layout, async () =>
      withDatabase(layout.database, (database) => replaceRows(database, staged.store)),
    );
    settings.update(restoredSettings(settings.get(), staged.settings));
    return { path, ...about, ...staged.contents, replaced };
  } finally {
    report(STEPS);
  }
}
