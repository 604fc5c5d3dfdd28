import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { enforce, LIMITS, readingFault } from '../limits';
import { packageFolder } from '../package-folder';
import { getDocument } from './pdfjs';

const shipped = (folder: string) => `${packageFolder('pdfjs-dist')}/${folder}/`;

/** Opens a PDF for the length of `use`. */
export async function withPdf<Result>(
  bytes: Uint8Array,
  password: string | undefined,
  use: (pdf: PDFDocumentProxy) => Promise<Result>,
): Promise<Result> {
  const loading = getDocument({
    data: new Uint8Array(bytes),
    password,
    // Without its CMaps, pdf.js reads many Chinese PDFs as empty.
    cMapUrl: shipped('cmaps'),
    standardFontDataUrl: shipped('standard_fonts'),
    wasmUrl: shipped('wasm'),
    iccUrl: shipped('iccs'),
    maxImageSize: LIMITS.pixels,
    isEvalSupported: false,
    verbosity: 0,
  });
  try {
    const pdf = await loading.promise.catch((error) => {
      throw error.name === 'PasswordException' ? readingFault(password ? 'password-wrong' : 'password-needed') : error;
    });
    enforce('pages', pdf.numPages);
    return await use(pdf);
  } finally {
    await loading.destroy();
  }
}

/** The page as a picture whose longer side has about this many pixels. */
export async function pictureOf(page: PDFPageProxy, pixels: number): Promise<Canvas> {
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: pixels / Math.max(width, height) });
  const canvas = createCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport }).promise;
  return canvas;
}
