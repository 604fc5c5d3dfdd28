import type { Block, ReadFormat, Source } from '../block';
import { type Page, pageBlocks } from '../layout/pages';
import { readingFault } from '../limits';
import { recognise } from '../ocr/recognise';
import { picturesIn } from '../pictures';

export async function pictureBlocks(
  bytes: Uint8Array,
  doubt: Source['doubt'] = () => {},
  { pasted = false } = {},
): Promise<Block[]> {
  const pictures = picturesIn(bytes);
  const paged = pictures.length > 1;
  const pages: Page[] = [];
  for (const picture of pictures) {
    const at = paged ? { page: pages.length + 1 } : {};
    const { doubts, ...seen } = await recognise(await picture(), { pasted });
    for (const one of doubts) doubt({ ...one, ...at });
    pages.push({ ...seen, at: { ...at, ocr: true }, asides: [] });
  }
  return pageBlocks(pages);
}

export const read: ReadFormat = async ({ bytes, doubt }) => {
  const blocks = await pictureBlocks(bytes, doubt);
  if (!blocks.length) throw readingFault('no-text-in-picture');
  return blocks;
};
