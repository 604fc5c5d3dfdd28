import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { moveSync } from '../platform/files';
import type { Layout } from '../platform/folders';

/** A time in a form that sorts, and that every file system takes in a name. */
export const stampOf = (time = Date.now()) => new Date(time).toISOString().replace(/[:.]/g, '-');

export function timeIn(name: string): number | undefined {
  const [, day, hour, minute, second, ms] = /(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z/.exec(name) ?? [];
  return Date.parse(`${day}T${hour}:${minute}:${second}.${ms}Z`) || undefined;
}

export const filesIn = (folder: string) =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

const folderOf = (layout: Layout) => join(layout.root, 'set-aside');

/** A new name under which to keep a damaged file. */
export function placeAside(layout: Layout, file: string): string {
  mkdirSync(folderOf(layout), { recursive: true, mode: 0o700 });
  return join(folderOf(layout), `${stampOf()}-${process.pid}-${basename(file)}`);
}

/** Moves a damaged file out of the way, with SQLite's companions if it has any, and returns where it went. */
export function setAside(layout: Layout, file: string): string {
  const aside = placeAside(layout, file);
  // The log goes first: left behind by a kill, it would be replayed into the new store.
  for (const suffix of ['-wal', '-shm', '']) if (existsSync(file + suffix)) moveSync(file + suffix, aside + suffix);
  return aside;
}

export const filesSetAside = (layout: Layout) => filesIn(folderOf(layout));

/** Those that may hold a client's words. */
export const recordsSetAside = (layout: Layout) =>
  filesSetAside(layout).filter((file) => !file.endsWith(basename(layout.settings)));
