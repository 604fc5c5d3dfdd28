import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import type { Block, ReadFormat } from '../block';
import { decodeText } from '../decode';
import { htmlBlocks } from './html';

const FRONT_MATTER = /^---\n((?:[\w-]+:.*\n(?:[ -].*\n)*){1,50})---\n/;

export const read: ReadFormat = async ({ bytes }) => {
  const text = await decodeText(bytes);
  const [matter = '', fields = ''] = text.match(FRONT_MATTER) ?? [];
  const title = fields.match(/^title: *["']?(.*?)["']?$/m)?.[1];
  const html = micromark(text.slice(matter.length), {
    allowDangerousHtml: true,
    extensions: [gfm({ singleTilde: false })],
    htmlExtensions: [gfmHtml()],
  });
  const opening: Block[] = [
    { kind: 'heading', level: 0, text: title ?? '' },
    { kind: 'paragraph', text: fields.replace(/^title:.*\n/m, '').trim() },
  ];
  return [...opening, ...htmlBlocks(html)];
};
