import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { sep } from 'node:path';
import type { WatchedFolder } from '@shared/calls/library';
import { z } from 'zod';
import type { Layout } from '../../platform/folders';
import type { Database } from '../../store/database';
import { documentsIn } from '../documents/documents';
import type { Revisions } from '../documents/revisions';
import type { Reader } from '../readers/reader';
import { scopeOf } from '../scope';
import { libraryFault } from '../wording';
import type { Importer } from './importer';
import { isGone, isWithin, walk } from './walk';

const folderSchema = z.object({
  id: z.string(),
  clientId: z.string().nullable(),
  path: z.string(),
  identity: z.string(),
});
export type Folder = z.infer<typeof folderSchema>;

interface Needs {
  database: Database;
  layout: Layout;
  importer: Importer;
  reader: Reader;
  revisions: Revisions;
  closing: AbortSignal;
}

/** Undefined while there is no folder at the path. */
export async function identityOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats?.isDirectory() ? `${stats.dev} ${stats.ino} ${stats.birthtimeNs}` : undefined;
}

/** The folders that the library mirrors. */
export function foldersIn({ database, layout, importer, reader, revisions, closing }: Needs) {
  const documents = documentsIn(database);
  const all = () =>
    database.all(folderSchema, 'SELECT id, client_id AS clientId, path, identity FROM watched_folders ORDER BY path');
  const UNDER = 'FROM documents WHERE scope = ? AND instr(path, ?) = 1';
  const under = ({ clientId, path }: Folder) => [scopeOf(clientId), path.endsWith(sep) ? path : path + sep];

  return {
    all,
    list: (clientId: string | null): WatchedFolder[] =>
      all()
        .filter((folder) => folder.clientId === clientId)
        .map(({ id, path }) => ({ id, path, reachable: existsSync(path) })),
    covers: (path: string, clientId: string | null) =>
      all().some((folder) => folder.clientId === clientId && isWithin(path, folder.path)),

    async add(named: string, clientId: string | null): Promise<string> {
      if (!(await identityOf(named))) throw libraryFault('not-a-folder', { path: named });
      const path = await realpath(named);
      const other = all().find((folder) => isWithin(path, folder.path) || isWithin(folder.path, path));
      if (other?.path === path && other.clientId === clientId) return other.id;
      if (other) throw libraryFault('folder-overlaps', { path, other: other.path });
      const id = randomUUID();
      database.run('INSERT INTO watched_folders (id, client_id, path) VALUES (?, ?, ?)', id, clientId, path);
      return id;
    },

    /** Its documents stay. */
    remove(id: string): void {
      const folder = all().find((known) => known.id === id);
      if (folder) database.run(`DELETE ${UNDER} AND status = 'excluded'`, ...under(folder));
      database.run('DELETE FROM watched_folders WHERE id = ?', id);
    },

    /** Reads what is new or changed, follows what has moved, and drops what has gone. */
    async scan(id: string): Promise<void> {
      const folder = all().find((known) => known.id === id);
      const identity = folder && (await identityOf(folder.path));
      if (!folder || !identity) return;
      const found = await walk([folder.path], layout.root, closing);
      // A folder with no documents that is not the one seen before is where a drive was mounted.
      const isBare = found.every((entry) => 'fault' in entry || reader.skipReason(entry.path));
      if (isBare && identity !== folder.identity) return;
      if (identity !== folder.identity)
        database.run('UPDATE watched_folders SET identity = ? WHERE id = ?', identity, id);
      const stopped = importer.stopSignal();
      await importer.importFound(found, [folder.path], { clientId: folder.clientId, routine: true }, stopped);

      const present = new Set(found.map(({ path }) => path));
      for (const known of database.all(
        z.object({ id: z.string(), path: z.string() }),
        `SELECT id, path ${UNDER}`,
        ...under(folder),
      )) {
        if (present.has(known.path) || !(await isGone(known.path))) continue;
        // After a stop, a file that seems gone may have moved to where nothing has been read yet.
        if (stopped.aborted || (await identityOf(folder.path)) !== identity) return;
        if (documents.byId(known.id)?.path === known.path) await revisions.remove(known.id);
      }
    },
  };
}
export type Folders = ReturnType<typeof foldersIn>;
