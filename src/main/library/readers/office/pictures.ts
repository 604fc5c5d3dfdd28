import { Fault } from '@shared/fault';
import type { Block, Source } from '../block';
import type { Part } from './archive';

/** The text in the pictures of a document or slide that has none of its own, as when a scan is pasted in. */
export async function pastedScans(part: Part, source: Source): Promise<Block[]> {
  const blocks: Block[] = [];
  for (const picture of part.byType('image')) {
    try {
      blocks.push(...(await source.readAttached(picture.path, picture.bytes())));
    } catch (error) {
      // A photograph or a drawing without words is no fault of the document.
      if (!(error instanceof Fault)) throw error;
    }
  }
  return blocks;
}
