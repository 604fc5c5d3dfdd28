import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { asFault } from '@shared/fault';
import { remove } from '../platform/files';
import type { Layout } from '../platform/folders';
import { withLock } from '../platform/lock';
import { freeBytes } from '../store/private-folder';
import { filesIn } from '../store/set-aside';

const PATIENCE_MS = 300_000;

const usualFolder = (layout: Layout) => join(layout.backups, 'work');
/** Lists, a line each, the paths outside the data folder beside which a `.part` is being written. */
const outsideList = (layout: Layout) => join(layout.backups, 'outside');

const leftInside = (layout: Layout) =>
  [
    usualFolder(layout),
    outsideList(layout),
    ...filesIn(layout.backups).filter((file) => /\.part(-journal)?$/.test(file)),
  ].filter(existsSync);

async function clear(layout: Layout): Promise<void> {
  const listed = await readFile(outsideList(layout), 'utf8').catch(() => '');
  for (const stem of listed.split('\n').filter(Boolean)) {
    const isItsPart = (file: string) => file.startsWith(stem) && /^\.[0-9a-f]{8}\.part$/.test(file.slice(stem.length));
    for (const part of filesIn(dirname(stem)).filter(isItsPart)) await remove(part);
  }
  for (const path of leftInside(layout)) await remove(path);
}

async function locked<Result>(layout: Layout, patienceMs: number, work: () => Promise<Result>): Promise<Result> {
  mkdirSync(layout.backups, { recursive: true, mode: 0o700 });
  const tidily = () => clear(layout).then(() => work().finally(() => clear(layout)));
  return withLock(join(layout.backups, '.lock'), undefined, tidily, patienceMs);
}

/** Clears what a killed process left half-written. If a living one is at work, it is that one's, and is left alone. */
export async function clearLeftovers(layout: Layout): Promise<void> {
  // An upgrade writes its copy without this lock, so that alone is no sign of a kill.
  if (leftInside(layout).every((path) => path.includes('before-upgrade'))) return;
  await locked(layout, 0, async () => {}).catch((error) => {
    if (asFault(error).code !== 'busy') throw error;
  });
}

/** Where there is room for a copy of the store, if the data folder's disk has none. */
function roomElsewhere(
  layout: Layout,
  { path, passphrase }: { path: string; passphrase?: string },
): string | undefined {
  const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const hasRoom = (folder: string) =>
    freeBytes(folder) > 2 * (sizeOf(layout.database) + sizeOf(`${layout.database}-wal`));
  if (hasRoom(layout.root)) return undefined;
  // The copy is not encrypted, so it never goes where the user wanted a passphrase.
  return [join(tmpdir(), 'briefdesk-backup'), ...(passphrase ? [] : [path])].find((stem) => hasRoom(dirname(stem)));
}

/**
 * Runs `work` with a private scratch folder, one at a time among all processes: a backup begun before an erasure must
 * not land after it. `destination` is a backup that the work writes outside the data folder.
 */
export function inWorkroom<Result>(
  layout: Layout,
  work: (folder: string) => Promise<Result>,
  destination?: { path: string; passphrase?: string },
): Promise<Result> {
  return locked(layout, PATIENCE_MS, async () => {
    const elsewhere = destination && roomElsewhere(layout, destination);
    // With no room even for this list, the backup matters more than being able to tidy up after a kill.
    if (destination)
      await writeFile(outsideList(layout), [destination.path, elsewhere].join('\n'), { mode: 0o600 }).catch(() => {});
    const folder = elsewhere ? `${elsewhere}.${randomUUID().slice(0, 8)}.part` : usualFolder(layout);
    mkdirSync(folder, { mode: 0o700 });
    return work(folder).finally(() => remove(folder));
  });
}
