import { Fault } from '@shared/fault';
import { imageSize } from 'image-size';
import type { Block, Source } from './block';
import { enforce } from './limits';

/** A smaller picture, in pixels, is an icon or a signature. */
const LEAST_SIDES = { longer: 240, shorter: 36 };
const LEAST_DRAWING_BYTES = 10_000;

/** A limit stops the whole file; any other fault costs only the part. */
function ownFault(error: unknown): Fault {
  if (!(error instanceof Fault) || error.code.startsWith('over-')) throw error;
  return error;
}

/** A file inside another, cited by its name. One that cannot be read is reported, and gives nothing. */
export async function attachedBlocks(source: Source, name: string, bytes: Uint8Array, readAs = name): Promise<Block[]> {
  const within = (inner?: string) => [name, inner].filter(Boolean).join(' › ');
  try {
    enforce('fileBytes', bytes.length);
    const blocks = await source.readAttached({
      name: readAs,
      bytes,
      doubt: (doubt) => source.doubt({ ...doubt, within: within(doubt.within) }),
    });
    return blocks.map((block) => ({
      ...block,
      ...(block.kind === 'heading' && { level: block.level + 1 }),
      at: { ...block.at, attachment: within(block.at?.attachment) },
    }));
  } catch (error) {
    source.doubt({ kind: 'attachment', within: name, cause: ownFault(error).wording });
    return [];
  }
}

function sidesOf(bytes: Uint8Array): number[] | undefined {
  try {
    const { width, height, type } = imageSize(bytes);
    return type === 'svg' ? [0, 0] : [width, height];
  } catch {
    return undefined;
  }
}

/** The words in a picture that was pasted among text. A photograph without words is no fault of the document. */
export async function pastedBlocks(source: Source, bytes: Uint8Array): Promise<Block[]> {
  const sides = sidesOf(bytes);
  if (!sides && bytes.length > LEAST_DRAWING_BYTES) source.doubt({ kind: 'picture' });
  if (!sides || Math.max(...sides) < LEAST_SIDES.longer || Math.min(...sides) < LEAST_SIDES.shorter) return [];
  const { pictureBlocks } = await import('./formats/picture');
  return pictureBlocks(bytes, source.doubt, { pasted: true }).catch(() => {
    source.doubt({ kind: 'picture' });
    return [];
  });
}
