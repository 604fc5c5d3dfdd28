import { Fault } from '@shared/fault';
import { z } from 'zod';
import { attachedBlocks } from '../attachments';
import type { Block, ReadFormat } from '../block';
import { type Page, pageBlocks } from '../layout/pages';
import { enforce, LIMITS, readingFault } from '../limits';
import { withPdf } from '../pdf/open';
import { scanReader } from '../pdf/scans';
import { typedPage } from '../pdf/typed-page';

/** All that an XFA form, as some governments issue, shows outside Adobe Reader. */
const LIVE_FORM_NOTICE =
  /message is not eventually replaced by the proper contents|you are trying to load requires Adobe Reader/;

const infoSchema = z.object({ IsXFAPresent: z.boolean(), IsAcroFormPresent: z.boolean() }).partial();
const filesSchema = z.record(
  z.string(),
  z.object({ filename: z.string(), content: z.instanceof(Uint8Array).catch(new Uint8Array()) }),
);

export const read: ReadFormat = async (source) => {
  const { pages, files, info } = await withPdf(source.bytes, source.password, async (pdf) => {
    const [layers, withScans] = [await pdf.getOptionalContentConfig(), scanReader(source.doubt)];
    const files: { filename: string; content: Uint8Array }[] = Object.values(
      filesSchema.parse((await pdf.getAttachments()) ?? {}),
    );
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      try {
        const page = await pdf.getPage(number);
        const typed = await typedPage(page, layers);
        if (typed.covered) source.doubt({ kind: 'covered', page: number });
        files.push(...typed.files);
        pages.push(await withScans(page, typed));
        page.cleanup();
      } catch (error) {
        if (error instanceof Fault || pdf.numPages === 1) throw error;
        source.doubt({ kind: 'page', page: number });
      }
    }
    return { pages, files, info: infoSchema.parse((await pdf.getMetadata()).info) };
  });

  let blocks = pageBlocks(pages);
  const showsNotice = pages.length === 1 && blocks.some(({ text }) => LIVE_FORM_NOTICE.test(text));
  if (info.IsXFAPresent && (showsNotice || (!info.IsAcroFormPresent && pages.length === 1))) {
    const form = await (await import('../pdf/xfa')).xfaBlocks(source);
    if (form.length) blocks = form;
    else if (showsNotice) throw readingFault('live-form');
  } else if (showsNotice) throw readingFault('live-form');

  const attached: Block[][] = [];
  // Distiller leaves its settings in what it makes.
  for (const { filename, content } of files.filter(({ filename }) => !filename.endsWith('.joboptions'))) {
    source.allowance.unpacked -= content.length;
    enforce('unpackedBytes', LIMITS.unpackedBytes - source.allowance.unpacked);
    attached.push(await attachedBlocks(source, filename, content));
  }
  if (!blocks.length && !attached.flat().length) throw readingFault('no-text-in-picture');
  return [...blocks, ...attached.flat()];
};
