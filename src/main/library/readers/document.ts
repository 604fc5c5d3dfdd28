import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { Fault } from '@shared/fault';
import type { Wording } from '@shared/wording';
import { withoutStruck } from '../../text/struck';
import type { Block, Source } from './block';
import { withCaptions } from './captions';
import { dateOfEffect } from './date-of-effect';
import { type Doubt, doubtsInWords } from './doubts';
import { formatOf } from './file-kind';
import { enforce, LIMITS, readingFault } from './limits';
import { passagesOf, textOf } from './passages';
import type { Reading } from './reader';
import { withBoxesFirst } from './ticks';

const MOST_GROWTH = 2.7;
const SHORT_TEXT = 2000;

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
  if (file.depth && !file.bytes.length) throw readingFault('file-empty');
  const { read } = await formatOf(file.name, file.bytes).load();
  const readAttached: Source['readAttached'] = (inner) => blocksOf({ ...file, ...inner, depth: file.depth + 1 });
  try {
    return (await read({ ...file, readAttached })).filter(({ text }) => text).map(withBoxesFirst);
  } catch (error) {
    if (error instanceof Fault) throw error;
    const detail = error instanceof Error ? error.message : String(error);
    throw readingFault('damaged', { extension: extname(file.name), detail: detail.slice(0, 100) }, error);
  }
}

/** A first heading that outranks all the others is the document's title, and heads every passage's path. */
function withTitle(blocks: Block[]): Block[] {
  const [first, ...rest] = blocks;
  if (first?.kind !== 'heading' || first.at?.sheet || first.at?.slide || first.at?.attachment) return blocks;
  const rivalled = rest.some((block) => block.kind === 'heading' && block.level <= first.level);
  return rivalled ? blocks : [{ ...first, level: 0 }, ...rest];
}

/** Headings repeated in every row may outweigh the pages. Passages need them; the whole text then gives them once. */
function wholeText(blocks: Block[]): string {
  const text = textOf(blocks);
  if (text.length < SHORT_TEXT || !blocks.some((block) => block.kind === 'row' && block.bare)) return text;
  const bare = textOf(
    blocks.map((block) => (block.kind === 'row' && block.bare ? { ...block, text: block.bare } : block)),
  );
  return text.length > MOST_GROWTH * bare.replaceAll(' |', '').length ? bare : text;
}

function nothingRead(doubts: Wording[]): Fault {
  const { code, wording } = readingFault('no-text');
  const withCauses = (language: keyof Wording) =>
    [wording, ...doubts.slice(0, 3)].map((one) => one[language]).join(' ');
  return new Fault(code, { en: withCauses('en'), zh: withCauses('zh') });
}

export async function readDocument(file: Pick<Source, 'name' | 'bytes' | 'password'>): Promise<Reading> {
  const found: Doubt[] = [];
  const doubt = (one: Doubt) => void found.push(one);
  const blocks = withCaptions(
    withTitle(await blocksOf({ ...file, doubt, depth: 0, allowance: { unpacked: LIMITS.unpackedBytes } })),
  );
  const text = wholeText(blocks);
  enforce('characters', text.length);
  if (text.includes('\ufffd')) doubt({ kind: 'bytes' });
  const doubts = doubtsInWords(found);
  if (!/[\p{L}\p{N}]/u.test(text)) throw nothingRead(doubts);
  const passages = passagesOf(blocks);
  enforce('rows', passages.length);
  return { text, passages, effectiveFrom: dateOfEffect(withoutStruck(text)), ...(doubts.length && { doubts }) };
}
