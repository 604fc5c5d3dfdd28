import { loadImage } from '@napi-rs/canvas';
import { imageSize } from 'image-size';
import type { Block, ReadFormat } from '../block';
import { type Page, pageBlocks } from '../layout/pages';
import { enforce, readingFault } from '../limits';
import { ocrEngine } from '../ocr/engine';
import { recognise } from '../ocr/recognise';

/** Each page of a TIFF in turn, by pointing the file's header at it. */
function* tiffPages(bytes: Uint8Array): Generator<Uint8Array> {
  const copy = new Uint8Array(bytes);
  const view = new DataView(copy.buffer);
  const little = copy[0] === 0x49;
  const starts = new Set<number>();
  for (
    let start = view.getUint32(4, little);
    start && !starts.has(start);
    start = view.getUint32(start + 2 + 12 * view.getUint16(start, little), little)
  )
    enforce('pages', starts.add(start).size);
  for (const start of starts) {
    view.setUint32(4, start, little);
    yield copy;
  }
}

export async function pictureBlocks(bytes: Uint8Array): Promise<Block[]> {
  const isTiff = imageSize(bytes).type === 'tiff';
  const pages: Page[] = [];
  for (const frame of isTiff ? tiffPages(bytes) : [bytes]) {
    const { width, height } = imageSize(frame);
    enforce('pixels', width * height);
    const picture = await loadImage(Buffer.from(isTiff ? (await ocrEngine()).asPng(frame) : frame));
    pages.push(await recognise(picture, isTiff ? { page: pages.length + 1 } : {}));
  }
  return pageBlocks(pages);
}

export const read: ReadFormat = async ({ bytes }) => {
  const blocks = await pictureBlocks(bytes);
  if (!blocks.length) throw readingFault('no-text-in-picture');
  return blocks;
};
