import type { Finding } from '@shared/calls/health';
import { awaitsRestore, contentsOf } from '../../backup/contents';
import { copiesIn, latestBeforeDamage } from '../../backup/copies';
import { isIntact } from '../../store/background';
import { formatOf, hasBrokenReferences } from '../../store/migrate';
import { freeBytes, isPrivate } from '../../store/private-folder';
import { filesSetAside } from '../../store/set-aside';
import type { Parts } from '../parts';
import { ailing, well } from './finding';

const LOW_MEGABYTES = 200;
const STALE_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

export async function checkStore({ layout, database }: Parts): Promise<Finding> {
  if (!(await isIntact(layout.database)) || hasBrokenReferences(database))
    return ailing('fail', 'store-damaged', { latest: copiesIn(layout)[0]?.path ?? 'none' });
  const contents = contentsOf(database);
  const file = filesSetAside(layout)
    .sort()
    .at(-1)
    ?.replace(/-(wal|shm)$/, '');
  if (!file) return well('store-sound', { format: formatOf(database), ...contents });
  const latest = latestBeforeDamage(layout)?.path ?? 'none';
  return ailing(awaitsRestore(layout, contents) ? 'fail' : 'warn', 'set-aside', { file, latest });
}

export function checkFolder({ layout: { root: folder } }: Parts): Finding {
  const megabytes = Math.floor(freeBytes(folder) / 1e6);
  if (megabytes < LOW_MEGABYTES) return ailing(megabytes < 1 ? 'fail' : 'warn', 'disk-low', { megabytes });
  if (!isPrivate(folder)) return ailing('warn', 'folder-open', { folder });
  return well('folder-private', { folder, gigabytes: Math.round(megabytes / 100) / 10 });
}

export function checkBackups({ layout, settings }: Parts): Finding {
  const latest = copiesIn(layout).find(({ kind }) => kind === 'daily');
  if (!settings.get().dailyBackups) return ailing('warn', 'backups-off');
  if (!latest) return well('no-backup-yet');
  const days = Math.max(0, Math.floor((Date.now() - latest.madeAt) / DAY_MS));
  return days > STALE_DAYS ? ailing('warn', 'backup-old', { days }) : well('backed-up', { days, file: latest.path });
}
