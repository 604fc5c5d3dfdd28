import type { Dirent, Stats } from 'node:fs';
import { lstat, readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { asFault, type Fault } from '@shared/fault';
import { libraryFault } from '../wording';

const MAX_FILES = 50_000;

export type Found = { path: string; fingerprint: string } | { path: string; fault: Fault };

/** A file whose size and time of change are as before is not opened. */
export const fingerprintOf = ({ size, mtimeMs, ctimeMs }: Stats) => `${size} ${mtimeMs} ${ctimeMs}`;

const isMissing = (error: unknown) =>
  error instanceof Error && 'code' in error && ['ENOENT', 'ENOTDIR'].includes(String(error.code));

export const isGone = (path: string) => stat(path).then(() => false, isMissing);

export const faultAt = (path: string, error: unknown) =>
  isMissing(error) ? libraryFault(path.includes('\uFFFD') ? 'name-garbled' : 'path-missing', { path }) : asFault(error);

export function isWithin(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

export const isPassedOver = (folderName: string) =>
  /^(\.|node_modules$|\$RECYCLE\.BIN$|System Volume Information$|__MACOSX$)/.test(folderName);

/** On Windows a listing calls every reparse point a link, OneDrive's folders among them. Only `lstat` tells them apart. */
const isRealFolder = async (entry: Dirent, path: string) =>
  entry.isSymbolicLink() ? Boolean((await lstat(path).catch(() => undefined))?.isDirectory()) : entry.isDirectory();

/** A file is one document, whether it is named through a link to its folder or found in that folder. */
export async function rootOf(path: string): Promise<string> {
  const named = resolve(path);
  if ((await stat(named).catch(() => undefined))?.isDirectory()) return realpath(named);
  return join(await realpath(dirname(named)).catch(() => dirname(named)), basename(named));
}

/**
 * The files at or under some paths, less hidden folders and the data folder. A link to a folder, or one of
 * `othersFolders`, is entered only if it was named.
 */
export async function walk(
  paths: string[],
  dataFolder: string,
  signal: AbortSignal,
  othersFolders: string[] = [],
): Promise<Found[]> {
  const found = new Map<string, Found>();
  const own = await realpath(dataFolder);

  async function visit(path: string, mayEnter: boolean): Promise<void> {
    signal.throwIfAborted();
    if (found.size >= MAX_FILES) throw libraryFault('too-many-files', { limit: MAX_FILES });
    const fail = (error: unknown) => void found.set(path, { path, fault: faultAt(path, error) });
    const stats = await stat(path).catch(fail);
    if (!stats) return;
    if (stats.isFile()) return void found.set(path, { path, fingerprint: fingerprintOf(stats) });
    if (!stats.isDirectory() || !mayEnter) return fail(libraryFault('not-a-file'));
    const entries = (await readdir(path, { withFileTypes: true }).catch(fail)) ?? [];
    for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
      const inner = join(path, entry.name);
      if (othersFolders.includes(inner))
        found.set(inner, { path: inner, fault: libraryFault('another-clients-folder') });
      else {
        const isFolder = await isRealFolder(entry, inner);
        if (!isFolder || !(isPassedOver(entry.name) || inner === own)) await visit(inner, isFolder);
      }
    }
  }

  for (const path of paths) await visit(await rootOf(path), true);
  return [...found.values()];
}
