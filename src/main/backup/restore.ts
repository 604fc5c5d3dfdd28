import type { Restored } from '@shared/calls/backups';
import { betweenRevisions } from '../library/documents/revisions';
import { isIntact } from '../store/background';
import { beginAgain } from '../store/fresh-start';
import { withDatabase } from './contents';
import { replaceRows } from './replace-rows';
import { restoredSettings } from './restored-settings';
import { glanceAt, stage } from './stage';
import { type BackupParts, writeCopy } from './write';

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
    // A damaged store can be neither backed up nor emptied row by row.
    const replaced = (await isIntact(layout.database))
      ? (await writeCopy(parts, workroom, 'before-restore')).path
      : beginAgain(layout);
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
