import type { Block, ReadFormat } from '../block';
import { decodeText } from '../decode';
import { numberedHeadingLevel } from '../headings';
import { endsSentence, joinLines, LIST_MARKER, tidy, widthOf } from '../lines';
import { tableBlocks } from '../table';

const RULE = /^\s*([-=_*~] ?){3,}$/;
const TABLE_RULE = /^(?=.*--)[\s|:+=-]+$/;

function cellsOf(line: string): string[] {
  if (line.includes('|'))
    return line
      .trim()
      .replace(/^\||\|$/g, '')
      .split('|');
  return line.includes('\t') ? line.split('\t') : line.trim().split(/ {3,}/);
}

/** How many lines from `start` are rows of one table. */
function tableLength(lines: string[], start: number): number {
  const isRow = (line = '') =>
    TABLE_RULE.test(line) || (cellsOf(line).filter((cell) => cell.trim()).length > 1 && !LIST_MARKER.test(line.trim()));
  if (TABLE_RULE.test(lines[start] ?? '') && TABLE_RULE.test(lines[start + 1] ?? '')) return 0;
  let end = start;
  while (end < lines.length && (isRow(lines[end]) || (end > start && lines[end]?.trim().startsWith('|')))) end++;
  return lines.slice(start, end).filter((line) => !TABLE_RULE.test(line)).length > 1 ? end - start : 0;
}

/** The level of a line that is a heading by its marks, its number, its capitals or its place above a paragraph. */
function headingLevel(line: string, next: string | undefined, opensParagraph: boolean): number | undefined {
  const hashes = line.match(/^(#{1,6})\s+\S/)?.[1];
  if (hashes) return hashes.length;
  if (widthOf(line) > 70 || /[.,;:!。，；：！]$/.test(line)) return undefined;
  if (next && opensParagraph && /^(={3,}|-{3,})$/.test(next.trim())) return next.includes('=') ? 1 : 2;
  const numbered = numberedHeadingLevel(line);
  if (numbered || !opensParagraph || LIST_MARKER.test(line) || /[:：，,$¥£€@]|\d{4}/.test(line)) return numbered;
  if (/^\P{Ll}*\p{Lu}{4}\P{Ll}*$/u.test(line) && !/\p{sc=Han}/u.test(line)) return 1;
  const leadsProse =
    next && widthOf(line) < 45 && widthOf(next) > 1.5 * widthOf(line) && /^[\p{Lu}\p{sc=Han}]/u.test(next);
  return leadsProse && /^\P{Ll}/u.test(line) && (endsSentence(next) || widthOf(next) > 70) ? 6 : undefined;
}

const wraps = (line: string, next: string) =>
  widthOf(line) >= 55 && !endsSentence(line) && !/[:：;；]$/.test(line) && !/^[^:：]{1,25}[:：]/.test(next);

function paragraphBlocks(lines: string[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (let index = 0; index < lines.length; index++) {
    const raw = lines[index] ?? '';
    const line = tidy(raw);
    const rows = tableLength(lines, index);
    const level = headingLevel(line, lines[index + 1], index === 0);
    if (rows) {
      const table = lines.slice(index, index + rows).filter((row) => !TABLE_RULE.test(row));
      for (const block of tableBlocks(
        table.map((row) => ({ cells: cellsOf(row) })),
        { data: table.length < rows },
      ))
        blocks.push(block);
      index += rows - 1;
    } else if (level) blocks.push({ kind: 'heading', level, text: line.replace(/^#+ | #+$/g, '') });
    if (rows || level || RULE.test(line)) open = undefined;
    else if (LIST_MARKER.test(line) || !open) {
      const isItem = LIST_MARKER.test(line);
      open = { kind: isItem ? 'item' : 'paragraph', text: isItem && /^\s\s|^\t/.test(raw) ? `  ${line}` : line };
      blocks.push(open);
    } else {
      const last = tidy(lines[index - 1] ?? '');
      open.text += wraps(last, line) ? joinLines([last, line]).slice(last.length) : `\n${line}`;
    }
  }
  return blocks;
}

/** Plain text, with the headings, lists and tables that people type into it. Nothing inside a line is markup. */
export function plainTextBlocks(text: string): Block[] {
  return text
    .replace(/\r\n?/g, '\n')
    .split(/\n\s*\n|\f/)
    .flatMap((paragraph) => paragraphBlocks(paragraph.split('\n').filter((line) => line.trim())));
}

export const read: ReadFormat = async ({ bytes }) => plainTextBlocks(await decodeText(bytes));
