import { attachedBlocks } from '../attachments';
import type { Block, ReadFormat } from '../block';
import { decodeText } from '../decode';
import { litterKind } from '../file-name';
import { enforce, readingFault } from '../limits';
import { openZip } from '../zip';

const ENCRYPTED = 1;

/** Windows writes names in its own code page, and a Mac in UTF-8 without saying so. */
async function shownNames(names: string[]): Promise<string[]> {
  const all = names.join('\n');
  if (!/[\x80-\xff]/.test(all) || /[\u0100-\uffff]/.test(all)) return names;
  return (await decodeText(Buffer.from(all, 'latin1')).catch(() => all)).split('\n');
}

export const read: ReadFormat = async (source) => {
  const { entries, unpack } = openZip(source);
  const files = entries.filter(({ name }) => !/[/\\]$|^__MACOSX\//.test(name) && !litterKind(name));
  enforce('files', files.length);
  for (const { originalSize } of files) enforce('fileBytes', originalSize);
  const whole = Buffer.from(source.bytes.buffer, source.bytes.byteOffset, source.bytes.length);
  if ((whole[whole.lastIndexOf('PK\x01\x02') + 8] ?? 0) & ENCRYPTED) throw readingFault('zip-encrypted');
  const names = await shownNames(files.map(({ name }) => name));
  const blocks: Block[][] = [];
  for (const [index, { name }] of files.entries()) {
    const shown = (names[index] ?? name).replaceAll('\\', '/');
    const inner = await attachedBlocks(source, shown, unpack(name));
    if (inner.length) blocks.push([{ kind: 'heading', level: 0.5, text: shown, at: { attachment: shown } }, ...inner]);
  }
  return blocks.flat();
};
