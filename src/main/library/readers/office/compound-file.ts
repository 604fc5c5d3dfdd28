import { createRequire } from 'node:module';
import type { Entry } from '@kenjiuno/msgreader/lib/Burner';
import type { CFolder } from '@kenjiuno/msgreader/lib/Reader';

const load = createRequire(import.meta.url);
const { Reader, TypeEnum }: typeof import('@kenjiuno/msgreader/lib/Reader') = load('@kenjiuno/msgreader/lib/Reader');
const { burn }: typeof import('@kenjiuno/msgreader/lib/Burner') = load('@kenjiuno/msgreader/lib/Burner');

/** The smallest block has 64 bytes, and none is read more than a few times. */
const BYTES_A_STEP = 8;

/** The container of Office 97 files, which holds named streams. */
export function openCompoundFile(bytes: Uint8Array) {
  const reader = new Reader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  // The library follows a damaged file's chain of blocks round a loop for ever.
  const follow: (...given: unknown[]) => number = Reflect.get(reader, 'getNextBlockInner');
  let steps = 0;
  Reflect.set(reader, 'getNextBlockInner', (...given: unknown[]) => {
    if (++steps > bytes.length / BYTES_A_STEP) throw new Error('its blocks form a loop');
    return follow.apply(reader, given);
  });
  reader.parse();
  const root = reader.rootFolder();
  return {
    stream: (name: string) => Buffer.from(root.readFile(name) ?? []),

    /** A copy of the file in which one stream has other content of the same length. */
    withStream(changed: string, content: Uint8Array): Uint8Array {
      const entries: Entry[] = [];
      function add(folder: CFolder): number {
        const type = folder === root ? TypeEnum.ROOT : TypeEnum.DIRECTORY;
        const children: number[] = [];
        const index = entries.push({ name: folder.name, type, length: 0, children }) - 1;
        for (const { name, length, provider } of folder.fileNameSets()) {
          const binaryProvider = folder === root && name === changed ? () => content : provider;
          children.push(entries.push({ name, type: TypeEnum.DOCUMENT, length, binaryProvider }) - 1);
        }
        children.push(...folder.subFolders().map(add));
        return index;
      }
      add(root);
      return burn(entries);
    },
  };
}
