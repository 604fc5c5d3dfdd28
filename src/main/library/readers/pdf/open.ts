import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import type { Box } from '../layout/fragment';
import { enforce, LIMITS, readingFault } from '../limits';
import { packageFolder } from '../package-folder';
import { AnnotationMode, getDocument } from './pdfjs';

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

/** The page, or a box on it, as a picture whose longer side has about this many pixels. */
export async function pictureOf(
  page: PDFPageProxy,
  pixels: number,
  part?: { rotation: number; box: Box; blanked: Box[] },
): Promise<Canvas> {
  const { width, height } = page.getViewport({ scale: 1 });
  const { rotation, box: { left, top, right, bottom } = { left: 0, top: 0, right: width, bottom: height } } =
    part ?? {};
  const scale = pixels / Math.max(right - left, bottom - top);
  const viewport = page.getViewport({ scale, rotation, offsetX: -left * scale, offsetY: -top * scale });
  const canvas = createCanvas(Math.ceil((right - left) * scale), Math.ceil((bottom - top) * scale));
  // A part is drawn for OCR, and a form's answers are known already.
  const annotationMode = part ? AnnotationMode.ENABLE_FORMS : AnnotationMode.ENABLE;
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport, annotationMode }).promise;
  const context = canvas.getContext('2d');
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  context.fillStyle = 'white';
  for (const box of part?.blanked ?? [])
    context.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  return canvas;
}
