import type { PDFPageProxy } from 'pdfjs-dist';
import type { ReadFormat } from '../block';
import { type Page, pageBlocks } from '../layout/pages';
import { readingFault } from '../limits';
import { recognise, SCAN_PIXELS } from '../ocr/recognise';
import { isGarbled } from '../pdf/garbled';
import { pictureOf, withPdf } from '../pdf/open';
import { typedPage } from '../pdf/typed-page';

/** A scan may carry this much typed text, such as a stamp or the scanner's name. */
const STAMP_CHARACTERS = 250;

/** All that an XFA form, as some governments issue, shows outside Adobe Reader. */
const LIVE_FORM_NOTICE =
  /message is not eventually replaced by the proper contents|you are trying to load requires Adobe Reader/;

const textOn = ({ fragments }: Page) => fragments.map(({ text }) => text).join(' ');

async function readPage(page: PDFPageProxy, layers: Parameters<typeof typedPage>[1]): Promise<Page> {
  const { read: typed, painting, width } = await typedPage(page, layers);
  const pictured =
    painting.pictures.reduce((sum, one) => sum + (one.right - one.left) * (one.bottom - one.top), 0) /
    (width * typed.height);
  if (pictured > 0.5 && painting.glyphs.some(({ unseen }) => unseen)) typed.at.ocr = true;
  const text = textOn(typed);
  const garbled = await isGarbled(text);
  if (!garbled && text && (text.length > STAMP_CHARACTERS || pictured < 0.4)) return typed;
  const scanned = await recognise(
    await pictureOf(page, SCAN_PIXELS),
    { page: page.pageNumber },
    { mayBeTurned: !text },
  );
  const seen = textOn(scanned).length;
  if (garbled) return seen > text.length / 5 || /[\p{Cc}\p{Co}\ufffd]/u.test(text) ? scanned : typed;
  return !text || seen > 1.5 * text.length + 30 ? { ...scanned, asides: typed.asides } : typed;
}

export const read: ReadFormat = ({ bytes, password }) =>
  withPdf(bytes, password, async (pdf) => {
    const pages: Page[] = [];
    const layers = await pdf.getOptionalContentConfig();
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      pages.push(await readPage(page, layers));
      page.cleanup();
    }
    const blocks = pageBlocks(pages);
    if (!blocks.length) throw readingFault('no-text-in-picture');
    if (pdf.numPages === 1 && blocks.some(({ text }) => LIVE_FORM_NOTICE.test(text))) throw readingFault('live-form');
    return blocks;
  });
