import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { asFault } from '@shared/fault';
import { remove } from '../platform/files';
import type { Layout } from '../platform/folders';
import { connect, type Database } from '../store/database';
import { filesIn } from '../store/set-aside';

const PATIENCE_MS = 300_000;

// An empty database serves as the lock, since the system lets go of it when its process is killed.
async function acquire(lock: Database): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return lock.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    } catch (error) {
      if (asFault(error).code !== 'busy' || Date.now() > deadline) throw error;
    }
  }
}

/**
 * Runs `work` with a private scratch folder, one at a time among all processes: a backup begun before an erasure must
 * not land after it. Whatever a killed process left half-written is cleared first.
 */
export async function inWorkroom<Result>(layout: Layout, work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = join(layout.backups, 'work');
  mkdirSync(layout.backups, { recursive: true, mode: 0o700 });
  const lock = connect(join(layout.backups, '.lock'));
  try {
    await acquire(lock);
    for (const path of [folder, ...filesIn(layout.backups).filter((file) => /\.part(-journal)?$/.test(file))])
      await remove(path);
    mkdirSync(folder, { mode: 0o700 });
    return await work(folder).finally(() => remove(folder));
  } finally {
    lock.close();
  }
}
