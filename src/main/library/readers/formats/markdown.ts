import MarkdownIt from 'markdown-it';
import type { Block, ReadFormat } from '../block';
import { decodeText } from '../decode';
import { LIMITS } from '../limits';
import { htmlBlocks } from './html';

// Past its own limit of nesting the parser drops text silently, so that limit lies beyond the one that is refused.
const options = { html: true, maxNesting: LIMITS.markupLevels + 10 };
const markdown = new MarkdownIt(options).disable('reference');

const FRONT_MATTER = /^---\n((?:[\w-]+:.*\n(?:[ -].*\n)*){1,50})---\n/;

export const read: ReadFormat = async ({ bytes }) => {
  const text = await decodeText(bytes);
  const [matter = '', fields = ''] = text.match(FRONT_MATTER) ?? [];
  const title = fields.match(/^title: *["']?(.*?)["']?$/m)?.[1];
  const html = markdown.render(text.slice(matter.length));
  const opening: Block[] = [
    { kind: 'heading', level: 0, text: title ?? '' },
    { kind: 'paragraph', text: fields.replace(/^title:.*\n/m, '').trim() },
  ];
  return [...opening, ...htmlBlocks(html)];
};
