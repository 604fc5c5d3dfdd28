import type { Block } from './block';

const BOX = /\s*([☐☑☒□])\s*/;
const ONE_WORD = /^[\p{L}\d/-]{1,20}$/u;

function boxesFirst(stretch: string): string {
  const parts = stretch.split(BOX);
  if (parts.length < 5 || !/^[.。]?$/.test(parts.at(-1) ?? '')) return stretch;
  const choices = parts.slice(0, -1).flatMap((part, index) => {
    const [, lead = '', caption = ''] = part.match(/^(.*[?？:：]\s*|[,，、;；/]\s*)?(.*)$/) ?? [];
    return index % 2 ? [] : { lead, caption, box: parts[index + 1] };
  });
  // In `Record ☐ Yes ☑ No Details attached ☐` the boxes face both ways, so only a row of plain answers is turned.
  const startsMidway = !choices[0]?.lead && choices.some(({ lead }) => /[?？:：]/.test(lead));
  if (startsMidway || !choices.every(({ caption }) => ONE_WORD.test(caption))) return stretch;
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
