import { accessSync, chmodSync, constants, existsSync, mkdirSync, statfsSync, statSync } from 'node:fs';
import type { Layout } from '../platform/folders';
import { storeFault } from './faults';

const OTHERS = 0o077;
const STICKY = 0o1000;

/** Windows has no such modes: there a user's profile folder is private already. */
export const isPrivate = (path: string) => process.platform === 'win32' || (statSync(path).mode & OTHERS) === 0;

/** Shuts other users out. What belongs to another, or to all as the temporary folder does, is left as it is. */
export function makePrivate(path: string): void {
  const { mode, uid } = statSync(path);
  if (isPrivate(path) || uid !== process.getuid?.() || mode & STICKY) return;
  try {
    chmodSync(path, mode & ~OTHERS);
  } catch {
    // Some file systems have no modes. `doctor` reports it.
  }
}

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function prepareFolder({ root, database }: Layout): void {
  try {
    mkdirSync(root, { recursive: true, mode: 0o700 });
    for (const path of [root, database].filter(existsSync)) accessSync(path, constants.R_OK | constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOSPC') throw error;
    throw storeFault(code === 'EEXIST' || code === 'ENOTDIR' ? 'not-a-folder' : 'folder-read-only', { folder: root });
  }
  makePrivate(root);
}
