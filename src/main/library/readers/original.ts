import { createCanvas } from '@napi-rs/canvas';
import type { Source } from './block';
import { bytesAt } from './document';
import { formatOf } from './file-kind';
import { LIMITS, readingFault } from './limits';
import { picturesIn } from './pictures';
import type { PageRequest, RenderedPage } from './requests';

type File = Pick<Source, 'name' | 'bytes' | 'password'>;

const PIXELS = 2200;

/** A file inside another, found by letting the outer one's reader walk up to it. */
async function attachedTo(outer: File, wanted: string): Promise<File> {
  const reached = new Error('reached');
  let found: File | undefined;
  const { read } = await formatOf(outer.name, outer.bytes).load();
  async function readAttached({ name, bytes }: File) {
    if (name !== wanted && !name.startsWith(`${wanted}.`)) return [];
    found = { ...outer, name, bytes };
    throw reached;
  }
  const source = { ...outer, depth: 0, allowance: { unpacked: LIMITS.unpackedBytes }, doubt() {}, readAttached };
  await (async () => read(source))().catch((error) => error === reached || Promise.reject(error));
  if (!found) throw readingFault('no-original');
  return found;
}

async function picturePage(bytes: Uint8Array, page: number): Promise<RenderedPage> {
  const pictures = picturesIn(bytes);
  const picture = await pictures[page - 1]?.();
  if (!picture) throw readingFault('no-such-page', { page });
  const scale = Math.min(1, PIXELS / Math.sqrt(picture.width * picture.height));
  const canvas = createCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  canvas.getContext('2d').drawImage(picture, 0, 0, canvas.width, canvas.height);
  return { png: new Uint8Array(await canvas.encode('png')), boxes: [], pages: pictures.length };
}

/** A page of a PDF or a picture as it looks, even one that is attached to a message or packed in a zip. */
export async function originalPage({ path, attachment, page, words, password }: PageRequest): Promise<RenderedPage> {
  let file: File = { name: path, bytes: await bytesAt(path), password };
  for (const name of attachment?.split(' › ') ?? []) file = await attachedTo(file, name);
  const { extensions } = formatOf(file.name, file.bytes);
  if (extensions.includes('png')) return picturePage(file.bytes, page);
  if (!extensions.includes('pdf')) throw readingFault('no-original');
  return (await import('./pdf/render-page')).renderPage(file.bytes, { page, words, password });
}
