import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { Fault } from '@shared/fault';
import type { Block, Source } from './block';
import { withCaptions } from './captions';
import { dateOfEffect } from './date-of-effect';
import { formatOf } from './file-kind';
import { enforce, LIMITS, readingFault } from './limits';
import { passagesOf, textOf } from './passages';
import type { Reading } from './reader';

/** A file's bytes, once it is known to be within the limit. */
export async function bytesAt(path: string): Promise<Uint8Array> {
  const found = await stat(path).catch((error) => {
    throw ['ENOENT', 'ENOTDIR'].includes(error.code) ? readingFault('file-missing', { path }) : error;
  });
  if (!found.isFile()) throw readingFault('not-a-file', { path });
  enforce('fileBytes', found.size);
  if (!found.size) throw readingFault('file-empty');
  return readFile(path);
}

async function blocksOf(file: Omit<Source, 'readAttached'>): Promise<Block[]> {
  enforce('attachmentLevels', file.depth);
  const { read } = await formatOf(file.name, file.bytes).load();
  const readAttached = (name: string, bytes: Uint8Array) => blocksOf({ ...file, name, bytes, depth: file.depth + 1 });
  try {
    return (await read({ ...file, readAttached })).filter(({ text }) => text);
  } catch (error) {
    if (error instanceof Fault) throw error;
    const detail = error instanceof Error ? error.message : String(error);
    throw readingFault('damaged', { extension: extname(file.name), detail: detail.slice(0, 100) }, error);
  }
}

/** A first heading that outranks all the others is the document's title, and heads every passage's path. */
function withTitle(blocks: Block[]): Block[] {
  const [first, ...rest] = blocks;
  if (first?.kind !== 'heading' || first.at?.sheet || first.at?.slide) return blocks;
  const rivalled = rest.some((block) => block.kind === 'heading' && block.level <= first.level);
  return rivalled ? blocks : [{ ...first, level: 0 }, ...rest];
}

export async function readDocument(file: Pick<Source, 'name' | 'bytes' | 'password'>): Promise<Reading> {
  const blocks = withCaptions(
    withTitle(await blocksOf({ ...file, depth: 0, allowance: { unpacked: LIMITS.unpackedBytes } })),
  );
  const text = textOf(blocks);
  enforce('characters', text.length);
  if (!/[\p{L}\p{N}]/u.test(text)) throw readingFault('no-text');
  const passages = passagesOf(blocks);
  enforce('rows', passages.length);
  return { text, passages, effectiveFrom: dateOfEffect(text) };
}
