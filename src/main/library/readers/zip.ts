import { type UnzipFileInfo, unzipSync } from 'fflate';
import type { Source } from './block';
import { enforce, LIMITS } from './limits';

/** What a zip holds, without unpacking any of it. */
export function entriesOf(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(bytes, { filter: (entry) => entries.push(entry) < 0 });
  return entries;
}

/** Opens a zip once its sizes are known to be within the file's allowance. */
export function openZip({ bytes, allowance }: Pick<Source, 'bytes' | 'allowance'>) {
  const entries = entriesOf(bytes);
  for (const { originalSize } of entries) allowance.unpacked -= originalSize;
  enforce('unpackedBytes', LIMITS.unpackedBytes - allowance.unpacked);
  return {
    entries,
    unpack: (name: string) => unzipSync(bytes, { filter: (entry) => entry.name === name })[name] ?? new Uint8Array(),
  };
}
