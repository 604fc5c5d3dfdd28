import type { PDFPageProxy } from 'pdfjs-dist';
import type { TextItem } from 'pdfjs-dist/types/src/display/api';
import { grouped } from '../grouped';
import { readingFault } from '../limits';
import { widthOf } from '../lines';
import type { RenderedPage } from '../requests';
import { pictureOf, withPdf } from './open';
import { Util } from './pdfjs';

const PIXELS = 2200;
/** A shorter match in running text would be chance. */
const LEAST_MATCH = 12;

async function textItemsOn(page: PDFPageProxy): Promise<TextItem[]> {
  const { items } = await page.getTextContent({ disableNormalization: true });
  return items.filter((item): item is TextItem => 'str' in item && item.str.trim() !== '');
}

const lettersOf = (text: string) =>
  [...text.matchAll(/[\p{L}\p{N}]/gu)].flatMap(({ 0: letter, index }) =>
    letter
      .normalize('NFKC')
      .toLowerCase()
      .split('')
      .map((plain) => ({ plain, index })),
  );
const plainOf = (text: string) =>
  lettersOf(text)
    .map(({ plain }) => plain)
    .join('');

/** Where a quotation stands in a page's letters. A row's headings are elsewhere on the page, so only its cells are sought. */
function rangesOf(words: string, page: string): [number, number][] {
  const ranges: [number, number][] = [];
  const cells = words.includes(' | ')
    ? words.split(/ \| |\n/).map((cell) => cell.slice(cell.indexOf(': ') + 1))
    : undefined;
  const parts = (cells ?? words.split('\n')).map(plainOf).filter(Boolean);
  let from = Math.max(0, page.indexOf(parts.join('')), page.indexOf(parts.slice(0, 2).join('')));
  for (let rest of parts) {
    while (rest) {
      const seed = rest.slice(0, LEAST_MATCH);
      const next = page.indexOf(seed, from);
      const start = next < 0 && seed.length === LEAST_MATCH ? page.indexOf(seed) : next;
      let length = 0;
      while (start >= 0 && length < rest.length && page[start + length] === rest[length]) length++;
      if (length) ranges.push([start, start + length]);
      if (length) from = start + length;
      rest = rest.length > LEAST_MATCH ? rest.slice(length || 1) : '';
    }
  }
  return ranges;
}

export async function renderPage(
  bytes: Uint8Array,
  request: {
    page: number;
    words: string;
    password?: string;
  },
): Promise<RenderedPage> {
  return withPdf(bytes, request.password, async (pdf) => {
    if (request.page > pdf.numPages) throw readingFault('no-such-page', { page: request.page });
    const page = await pdf.getPage(request.page);
    const view = page.getViewport({ scale: 1 });
    const letters = (await textItemsOn(page)).flatMap((item) =>
      lettersOf(item.str).map((letter) => ({ ...letter, item })),
    );
    const found = rangesOf(request.words, letters.map(({ plain }) => plain).join('')).flatMap(([start, end]) =>
      letters.slice(start, end),
    );
    const boxes = [...grouped(found, ({ item }) => item)].map(([{ str, width, transform }, marked]) => {
      const ems = width / Math.hypot(transform[0], transform[1]);
      const along = (index: number) => (ems * widthOf(str.slice(0, index))) / widthOf(str);
      const indexes = marked.map(({ index }) => index);
      const box = [Infinity, Infinity, -Infinity, -Infinity];
      Util.axialAlignedBoundingBox(
        [along(Math.min(...indexes)), -0.25, along(Math.max(...indexes) + 1), 0.95],
        Util.transform(view.transform, transform),
        box,
      );
      const [left = 0, top = 0, right = 0, bottom = 0] = box;
      return {
        x: left / view.width,
        y: top / view.height,
        width: (right - left) / view.width,
        height: (bottom - top) / view.height,
      };
    });
    return { png: new Uint8Array(await (await pictureOf(page, PIXELS)).encode('png')), boxes, pages: pdf.numPages };
  });
}
