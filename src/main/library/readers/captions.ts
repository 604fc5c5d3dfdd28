import type { Block } from './block';
import { endsSentence, widthOf } from './lines';

const NAMES_TABLE = /^(Table|Schedule|附?表) ?[\d一二三四五六七八九十A-Z][\d.-]*(?![a-z])(?! [a-z])/;

/** Gives a table the line that introduces it, such as `Table 2: Fees` or `单位：元`, or the numbered caption below it. */
export function withCaptions(blocks: Block[]): Block[] {
  const shortLine = (block: Block | undefined) =>
    block?.kind === 'paragraph' && widthOf(block.text) <= 160 && !block.text.includes('\n') ? block.text : '';
  let added: string[] = [];
  const captioned = blocks.map((block, index) => {
    if (block.kind !== 'row') return block;
    if (blocks[index - 1]?.kind !== 'row') {
      let end = index;
      while (blocks[end]?.kind === 'row') end++;
      const [higher, above, below] = [blocks[index - 2], blocks[index - 1], blocks[end]].map(shortLine) as [
        string,
        string,
        string,
      ];
      const introduces = above && blocks[index - 2]?.kind !== 'row' && !endsSentence(above);
      added = introduces || NAMES_TABLE.test(above) ? [above] : [];
      if (added.length && NAMES_TABLE.test(higher) && !NAMES_TABLE.test(above)) added.unshift(higher);
      if (!added.length && NAMES_TABLE.test(below) && blocks[end + 1]?.kind !== 'row') added = [below];
    }
    return { ...block, captions: [...added.map((text) => text.replace(/[:：]$/, '')), ...block.captions] };
  });
  const used = new Set(captioned.flatMap((block) => (block.kind === 'row' ? block.captions : [])));
  return captioned.filter(({ kind, text }) => kind !== 'paragraph' || !used.has(text) || !NAMES_TABLE.test(text));
}
