import { resolve } from 'node:path';
import type { Restored, Written } from '@shared/calls/backups';
import { asFault } from '@shared/fault';
import type { Database } from '../store/database';
import { copiesIn, dayOf } from './copies';
import { type Erase, eraseFromCopies, lookInCopies } from './erase';
import { backupWording } from './faults';
import { restoreBackup } from './restore';
import { clearLeftovers, inWorkroom } from './workroom';
import { type BackupFile, type BackupParts, checkDestination, isInDataFolder, writeBackup, writeCopy } from './write';

export interface Backups {
  write(file: BackupFile): Promise<Written>;
  /** Makes one of the rotating backups now. */
  writeDaily(): Promise<Written>;
  /** `stopWork` is called once the backup has proved sound, before anything is replaced. */
  restore(file: BackupFile, stopWork: () => Promise<void>): Promise<Restored>;
  /**
   * Applies `erase` to the store inside each automatic backup and each copy in the data folder. No backup can begin
   * until `andThen` has run, so that is the place to erase from the live store.
   */
  eraseFromCopies<Result = void>(erase: Erase, andThen?: () => Result): Promise<Result>;
  lookInCopies<Found>(look: (store: Database) => Found): Promise<Found[]>;
  /** Resolves when no process is writing a backup or erasing from one. */
  idle(): Promise<void>;
  clearLeftovers(): Promise<void>;
  /** Begins the window's daily backups. */
  start(): void;
  close(): void;
}

const FIRST_LOOK_MS = 30_000;
const LOOK_EVERY_MS = 60 * 60 * 1000;

export function openBackups(parts: BackupParts): Backups {
  const { layout, settings, notify } = parts;
  const timers: NodeJS.Timeout[] = [];
  const writeDaily = () => inWorkroom(layout, (workroom) => writeCopy(parts, workroom, 'daily'));

  async function backUpIfDue(): Promise<void> {
    try {
      const isDone = copiesIn(layout).some(
        ({ kind, madeAt }) => kind === 'daily' && dayOf(madeAt) === dayOf(Date.now()),
      );
      if (isDone || !settings.get().dailyBackups) return;
      await writeDaily();
      notify({ kind: 'changed', area: 'backups' });
    } catch (error) {
      const { en, zh } = asFault(error).wording;
      const wording = {
        en: backupWording('daily-failed', { cause: en }).en,
        zh: backupWording('daily-failed', { cause: zh }).zh,
      };
      notify({ kind: 'warning', wording });
    }
  }

  return {
    writeDaily,
    async write(given) {
      const path = resolve(given.path);
      const file = { ...given, path };
      await checkDestination(layout, path);
      const written = await inWorkroom(layout, (workroom) => writeBackup(parts, workroom, file), file);
      if (isInDataFolder(layout, path)) notify({ kind: 'warning', wording: backupWording('inside-data-folder') });
      return written;
    },
    restore: ({ path, passphrase }, stopWork) =>
      inWorkroom(layout, (workroom) => restoreBackup(parts, workroom, { path: resolve(path), passphrase }, stopWork)),
    eraseFromCopies: (erase, andThen) =>
      inWorkroom(layout, (workroom) => eraseFromCopies(parts, workroom, erase).then(andThen)),
    lookInCopies: (look) => inWorkroom(layout, (workroom) => lookInCopies(parts, workroom, look)),
    idle: () => inWorkroom(layout, async () => {}),
    clearLeftovers: () => clearLeftovers(layout),
    start() {
      timers.push(setTimeout(backUpIfDue, FIRST_LOOK_MS).unref(), setInterval(backUpIfDue, LOOK_EVERY_MS).unref());
    },
    close: () => timers.splice(0).forEach(clearTimeout),
  };
}
