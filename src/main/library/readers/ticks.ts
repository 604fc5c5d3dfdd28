import type { Block } from './block';
import { widthOf } from './lines';

const BOX = /\s*([☐☑☒□])\s*/;
const LONGEST_CAPTION = 40;

function boxesFirst(stretch: string): string {
  const parts = stretch.split(BOX);
  if (parts.length < 5 || !/^[.。]?$/.test(parts.at(-1) ?? '')) return stretch;
  const choices = parts.slice(0, -1).flatMap((part, index) => {
    const [, lead = '', caption = ''] = part.match(/^(.*[?？:：]\s*|[,，、;；/]\s*)?(.*)$/) ?? [];
    return index % 2 ? [] : { lead, caption, box: parts[index + 1] };
  });
  const [first, ...rest] = choices;
  if (first && !first.lead) {
    // With no mark to end the question, the first answer is taken to be as long as the others.
    const words = first.caption.split(/(?<= )/);
    const count = Math.max(...rest.map(({ caption }) => caption.split(' ').length));
    [first.lead, first.caption] = [words.slice(0, -count).join(''), words.slice(-count).join('')];
  }
  if (choices.some(({ caption }) => !caption || widthOf(caption) > LONGEST_CAPTION)) return stretch;
  return choices.map(({ lead, box, caption }) => `${lead}${box} ${caption}`).join(' ') + parts.at(-1);
}

const inText = (text: string) =>
  text
    .split(/(\n| \| )/)
    .map(boxesFirst)
    .join('');

/** `No ☑ Yes ☐` as `☑ No ☐ Yes`: a tick between two answers would be read as the later one's. */
export function withBoxesFirst(block: Block): Block {
  if (!/[☑☒]/.test(block.text)) return block;
  const text = inText(block.text);
  if (block.kind !== 'row') return { ...block, text };
  const cells = block.cells?.map((cell) => ({ ...cell, value: inText(cell.value) }));
  return { ...block, text, cells, bare: block.bare && inText(block.bare) };
}
