import { relative, sep } from 'node:path';
import type { FSWatcher } from 'chokidar';
import type { Layout } from '../../platform/folders';
import { chore } from '../chore';
import type { Upkeep } from '../upkeep';
import { type Folder, type Folders, identityOf } from './folders';
import { isPassedOver, isWithin } from './walk';

interface Needs {
  folders: Folders;
  upkeep: Upkeep;
  layout: Layout;
  closing: AbortSignal;
}

/** Long enough for a save or a move to finish, so that it is seen as one change. */
const QUIET_MS = 700;
/** Network drives send no events. */
const RESCAN_MS = 5 * 60_000;

/** Scans each watched folder when something in it changes, and when its drive comes back. */
export function openWatching({ folders, upkeep, layout, closing }: Needs) {
  const watches = new Map<string, { identity: string; stop(): Promise<void> }>();

  async function watch({ id, path }: Folder): Promise<() => Promise<void>> {
    const { watch: watchFiles } = await import('chokidar');
    const scan = chore(async () => {
      await folders.scan(id);
      upkeep.inBackground(upkeep.settle());
    });
    const scanNow = () => closing.aborted || upkeep.inBackground(scan());
    const soon = setTimeout(scanNow, QUIET_MS);
    const regularly = setInterval(scanNow, RESCAN_MS);
    const ignored = (inner: string) =>
      isWithin(inner, layout.root) || relative(path, inner).split(sep).some(isPassedOver);
    const watcher: FSWatcher = watchFiles(path, { ignoreInitial: true, followSymlinks: false, ignored });
    // Where the system will watch no more files, the regular scan still finds each change.
    watcher
      .on('all', () => soon.refresh())
      .on('ready', () => soon.refresh())
      .on('error', () => {});
    return () => {
      clearTimeout(soon);
      clearInterval(regularly);
      return watcher.close();
    };
  }

  /** Makes the watches agree with the list of folders, and with which drives are there. Once closing, ends them all. */
  return chore(async () => {
    const wanted = new Map<string, { folder: Folder; identity: string }>();
    for (const folder of closing.aborted ? [] : folders.all()) {
      const identity = await identityOf(folder.path);
      if (identity) wanted.set(folder.id, { folder, identity });
    }
    for (const [id, { identity, stop }] of watches) {
      if (wanted.get(id)?.identity === identity) continue;
      watches.delete(id);
      await stop();
    }
    for (const [id, { folder, identity }] of wanted)
      if (!watches.has(id)) watches.set(id, { identity, stop: await watch(folder) });
  });
}
