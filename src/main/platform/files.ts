// Windows neither deletes nor renames a file that is open. A virus scanner opens each new file for a moment, and
// libsql 0.5 keeps a closed database open until its statements have been collected as garbage.
import { renameSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const PAUSES_MS = [10, 50, 100, 250, 500, 1000, 2000];

export function isInUse(error: unknown): boolean {
  const codes = process.platform === 'win32' ? ['EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY'] : ['EBUSY'];
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

/** Tries `change` again, for about four seconds, while its file is in use. */
export async function patiently(change: () => Promise<void>): Promise<void> {
  for (const pause of PAUSES_MS) {
    try {
      return await change();
    } catch (error) {
      if (!isInUse(error)) throw error;
      collectGarbage();
      await sleep(pause);
    }
  }
  return change();
}

/** Deletes a file, or a folder with all that it holds. It need not exist. */
export const remove = (path: string) => patiently(() => rm(path, { recursive: true, force: true }));

export const move = (from: string, to: string) => patiently(() => rename(from, to));

/** Outwaits a scanner, but not libsql, which lets go only on a later turn of the event loop. */
export function moveSync(from: string, to: string, pauses = PAUSES_MS.slice(0, 5)): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (!isInUse(error) || pauses.length === 0) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauses[0]);
    moveSync(from, to, pauses.slice(1));
  }
}
