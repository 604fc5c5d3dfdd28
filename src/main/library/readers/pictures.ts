import { type Canvas, createCanvas, type Image, ImageData, loadImage } from '@napi-rs/canvas';
import { imageSize } from 'image-size';
import { z } from 'zod';
import { enforce } from './limits';
import { ocrEngine } from './ocr/engine';

type Picture = () => Promise<Canvas | Image>;

async function decoded(bytes: Uint8Array, convert = async (same: Uint8Array) => same): Promise<Image> {
  const { width, height } = imageSize(bytes);
  enforce('pixels', width * height);
  return loadImage(Buffer.from(await convert(bytes)));
}

/** Each page of a TIFF, by pointing the file's header at it. */
function tiffPages(bytes: Uint8Array): Picture[] {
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
  return [...starts].map((start) => () => {
    view.setUint32(4, start, little);
    return decoded(copy, async (page) => (await ocrEngine()).asPng(page));
  });
}

async function heic(buffer: Uint8Array): Promise<Canvas> {
  const { default: decode } = await import('heic-decode');
  const images = (await decode.all({ buffer })) as Awaited<ReturnType<typeof decode.all>> & { dispose(): void };
  try {
    const [main] = images;
    if (!main) throw new Error('it holds no picture');
    const stated = z.object({ width: z.number(), height: z.number() }).parse(main);
    enforce('pixels', stated.width * stated.height);
    const { width, height, data } = await main.decode();
    const canvas = createCanvas(width, height);
    canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
    return canvas;
  } finally {
    images.dispose();
  }
}

/** The pages of a picture file, each decoded when it is called for. */
export function picturesIn(bytes: Uint8Array): Picture[] {
  if (Buffer.from(bytes.subarray(4, 8)).toString('latin1') === 'ftyp') return [() => heic(bytes)];
  return imageSize(bytes).type === 'tiff' ? tiffPages(bytes) : [() => decoded(bytes)];
}
