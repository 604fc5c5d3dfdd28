import { posix } from 'node:path';
import { attachedBlocks, pastedBlocks } from '../attachments';
import type { Block, Source } from '../block';
import type { Part } from './archive';

/** What was pasted or embedded in a document, a sheet or a slide: its pictures' words and its files, by their paths. */
export async function insertsOf(part: Part, source: Source, done = new Set<string>()): Promise<Map<string, Block[]>> {
  const inserts = new Map<string, Block[]>();
  const isNew = ({ path }: Part) => !done.has(path) && done.add(path);
  for (const picture of part.byType('image').filter(isNew))
    inserts.set(picture.path, await pastedBlocks(source, picture.bytes()));
  for (const file of part.byType('package').filter(isNew))
    inserts.set(file.path, await attachedBlocks(source, posix.basename(file.path), file.bytes()));
  if (part.byType('oleObject').length) source.doubt({ kind: 'embedded' });
  return inserts;
}
