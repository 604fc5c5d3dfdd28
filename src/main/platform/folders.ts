import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const userFolders = envPaths('briefdesk', { suffix: '' });

export function dataFolder(chosen?: string): string {
  return resolve(chosen || process.env.BRIEFDESK_DATA || userFolders.data);
}

/** Downloads that every data folder of this user shares. It never holds a client's text. */
export function cacheFolder(): string {
  return resolve(process.env.BRIEFDESK_CACHE || userFolders.cache);
}

export function layoutOf(folder: string) {
  return {
    root: folder,
    database: join(folder, 'briefdesk.db'),
    index: join(folder, 'index'),
    settings: join(folder, 'settings.json'),
    backups: join(folder, 'backups'),
  };
}
export type Layout = ReturnType<typeof layoutOf>;
