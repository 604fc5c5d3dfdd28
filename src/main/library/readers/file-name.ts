import { basename, extname } from 'node:path';
import files from '@resources/reading/files.json';

const lockFiles = new RegExp(files.lockFiles, 'i');
const systemFiles = new RegExp(files.systemFiles, 'i');

export const extensionOf = (name: string) => extname(name).slice(1).toLowerCase();

/** Which kind of a program's own litter a file is, if any. */
export function litterKind(path: string): 'lock-file' | 'system-file' | undefined {
  if (lockFiles.test(basename(path))) return 'lock-file';
  return systemFiles.test(basename(path)) ? 'system-file' : undefined;
}

/** For a kind that is not read, the kind to save it as. */
export const saveAs = new Map(Object.entries(files.saveAs));
