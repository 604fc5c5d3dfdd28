import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  formatFromBytes,
  type Block as Given,
  type Inline,
  initSync,
  type List,
  type Table,
  toDocument,
} from '@firecrawl/anydoc-wasm';
import { Fault } from '@shared/fault';
import { struck } from '../../../text/struck';
import { attachedBlocks, pastedBlocks } from '../attachments';
import { type Block, listItem, placed, type ReadFormat, type Source } from '../block';
import { gridOf } from '../grid';
import { looksLikeHeading, numberedHeadingLevel } from '../headings';
import { enforce, readingFault } from '../limits';
import { LIST_MARKER, onOneLine, tidy } from '../lines';
import { numeral } from '../numerals';
import { docAsShown, type Rewritten } from '../office/doc';
import { odtAsShown } from '../office/odt';
import { rtfAsShown } from '../office/rtf';
import { packageFolder } from '../package-folder';
import { withSigns } from '../symbols';
import { tableBlocks } from '../table';
import { openZip } from '../zip';

initSync({ module: readFileSync(join(packageFolder('@firecrawl/anydoc-wasm'), 'anydoc_wasm_bg.wasm')) });

const BOLD_LINE_LEVEL = 10;
/** Whether an Excel 97 workbook has a font record whose flags say struck through. */
function hasStruckFont(bytes: Buffer): boolean {
  const FONT = Buffer.from([0x31, 0]);
  for (let at = bytes.indexOf(FONT); at >= 0 && at < bytes.length - 12; at = bytes.indexOf(FONT, at + 1)) {
    const [length = 0, , flags = 0, , weight = 0] = [2, 4, 6, 8, 10].map((step) => bytes.readUInt16LE(at + step));
    if (length > 15 && length < 128 && flags < 256 && flags & 8 && (weight === 400 || weight === 700)) return true;
  }
  return false;
}

const flattened = (inlines: Inline[] = []): Inline[] =>
  inlines.flatMap((one) => (one.kind === 'link' ? flattened(one.content) : one));
const isBold = (blocks: Given[]) =>
  blocks.flatMap(({ content }) => flattened(content)).every(({ text, style }) => !text?.trim() || style?.bold);

function wordsOf({ kind, text = '', style, checked }: Inline): string {
  if (kind === 'checkbox') return checked ? '☑' : '☐';
  if (kind === 'lineBreak' || kind === 'noteRef') return kind === 'noteRef' ? '†' : '\n';
  return style?.strike ? struck(withSigns(text)) : withSigns(text);
}

function parsed(bytes: Uint8Array) {
  try {
    return toDocument(bytes);
  } catch (error) {
    const code = error instanceof Error && 'code' in error && error.code;
    if (code === 'resourceLimit')
      throw readingFault('over-structure', { detail: (error as Error).message.slice(0, 100) });
    throw code === 'encrypted' ? readingFault('office-encrypted') : error;
  }
}

async function assetBlocks(
  source: Source,
  { mediaType, originPart, data }: ReturnType<typeof parsed>['assets'][number],
) {
  if (mediaType.startsWith('image/')) return pastedBlocks(source, data);
  // LibreOffice stores a picture of each table on a slide, beside the table itself.
  return /TablePreview/.test(originPart) ? [] : attachedBlocks(source, originPart, data);
}

/** anydoc reads a letter's deleted and hidden words, and misses its ticks and choices, so those are settled first. */
function asShown({ bytes, doubt }: Source, format: string | undefined, zip?: ReturnType<typeof openZip>): Rewritten {
  try {
    if (format === 'doc') return docAsShown({ bytes, doubt });
    if (format === 'rtf') return { bytes: rtfAsShown({ bytes, doubt }) };
    if (format === 'odt' && zip) return { bytes: odtAsShown(zip, doubt) };
  } catch (error) {
    if (error instanceof Fault) throw error;
    doubt({ kind: 'formatting' });
  }
  return { bytes };
}

/** Word, Excel and PowerPoint 97, RTF and OpenDocument, which anydoc reads into one shape. */
export const read: ReadFormat = async (source) => {
  const zip = source.bytes[0] === 0x50 ? openZip(source) : undefined;
  const format = formatFromBytes(source.bytes);
  const { bytes, restore = (text: string) => text } = asShown(source, format, zip);
  const document = parsed(bytes);
  const isWorkbook = format === 'xlsx' || format === 'ods';
  if (isWorkbook) {
    const styles = Buffer.from(zip?.unpack('content.xml') ?? source.bytes);
    if (zip ? styles.includes('text-line-through-style="solid"') : hasStruckFont(styles))
      source.doubt({ kind: 'struck-cells' });
  }
  const assets = new Map<number | undefined, Block[]>();
  for (const asset of document.assets) assets.set(asset.id, await assetBlocks(source, asset));
  const notes = new Map(document.notes.map(({ id, blocks }) => [id, blocks]));

  const flatText = (blocks: Given[]) =>
    onOneLine(
      blocksIn(blocks)
        .map(({ text }) => text)
        .join('\n'),
    );

  function asideOf({ noteId = '', source: picture }: Inline): Block[] {
    const [note, pictured = []] = [notes.get(noteId), assets.get(picture?.assetId)];
    notes.delete(noteId);
    assets.delete(picture?.assetId);
    return note ? [listItem('†', flatText(note))] : pictured;
  }

  function paragraphBlocks(given: Given): Block[] {
    const inlines = flattened(given.content);
    const text = tidy(restore(given.text ?? inlines.map(wordsOf).join('')));
    const level =
      given.level ??
      numberedHeadingLevel(text) ??
      (isBold([given]) && looksLikeHeading(text) ? BOLD_LINE_LEVEL : undefined);
    const own: Block =
      level && text.length < 200
        ? { kind: 'heading', level, text: onOneLine(text) }
        : { kind: LIST_MARKER.test(text) ? 'item' : 'paragraph', text };
    return [own, ...inlines.flatMap(asideOf)];
  }

  const listBlocks = ({ marker, start, items }: List) =>
    items.flatMap(({ blocks, markerLabel }, index) => {
      const label = markerLabel ?? (marker === 'bullet' ? '-' : `${numeral(start + index, marker)}.`);
      // A list that resumes at an inner level has no item of its own at the outer one.
      if (blocks[0]?.list) return blocksIn(blocks);
      return blocksIn(blocks).map((block, at): Block => {
        if (block.kind === 'row' || (block.kind === 'heading' && at)) return block;
        if (block.kind === 'heading' && block.level < BOLD_LINE_LEVEL)
          return { ...block, text: `${label} ${block.text}` };
        return at ? { ...block, kind: 'item', text: `  ${block.text}` } : listItem(label, block.text);
      });
    });

  function table({ grid, kind }: Table): Block[] {
    enforce('rows', grid.length);
    const rows = grid.map((slots) => slots.flatMap(({ cell }) => cell ?? []));
    if (kind === 'layout' || (!isWorkbook && rows.every((cells) => cells.length < 2)))
      return rows.flat().flatMap(({ blocks }) => blocksIn(blocks));
    const laidOut = gridOf(
      rows.map((cells) => ({
        marked: cells.every(({ blocks }) => isBold(blocks)),
        cells: cells.map(({ blocks, colSpan, rowSpan }) => ({
          text: flatText(blocks),
          columns: colSpan,
          rows: rowSpan,
        })),
      })),
    );
    return tableBlocks(laidOut, { data: isWorkbook });
  }

  function blocksIn(all: Given[]): Block[] {
    return all
      .flatMap((given) => {
        if (given.list) return listBlocks(given.list);
        if (given.table) return table(given.table);
        return given.blocks ? blocksIn(given.blocks) : paragraphBlocks(given);
      })
      .filter(({ text }) => text);
  }

  let sheet: string | undefined;
  const body = blocksIn(document.blocks).flatMap((block) => {
    if (isWorkbook && block.kind === 'heading') sheet = block.text;
    return sheet ? placed([block], { sheet }) : block;
  });
  return [...body, ...[...notes.values()].flatMap(blocksIn), ...[...assets.values()].flat()];
};
