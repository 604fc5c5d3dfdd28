import type { Block, Spot } from './block';
import { enforce } from './limits';
import { endsSentence, onOneLine, widthOf } from './lines';
import { figureShape, headerDepth, headingsOf } from './table-header';

export interface Row {
  /** A merged cell's text stands in every cell that it covers. */
  cells: string[];
  /** The columns that a cell to their left spans. */
  spanned?: number[];
  /** The file marks the row as a header, by its markup or by bold type. */
  marked?: boolean;
  at?: Spot;
}

interface TableOptions {
  caption?: string;
  /** In a data file the first row is a header unless it looks like data; in a letter it may be part of a form. */
  data?: boolean;
  /** The first row is known to be the header. */
  headed?: boolean;
}

const ownCells = ({ cells, spanned }: Row) => cells.filter((cell, column) => cell && !spanned?.includes(column));

/** `Visa: 189 | Charge: $4,910`, without the empty cells. */
function lineOf(row: Row, headings: string[]): string {
  const fields = row.cells.flatMap((cell, column) => {
    const heading = headings[column];
    if (!cell || (row.spanned?.includes(column) && heading === headings[column - 1])) return [];
    return heading && heading !== cell ? `${heading.replace(/ ?[:：]$/, '')}: ${cell}` : cell;
  });
  if (!headings.length && fields.length === 2 && !figureShape(fields[0] ?? ''))
    return `${fields[0]?.replace(/ ?[:：]$/, '')}: ${fields[1]}`;
  return fields.join(' | ');
}

/** A table's rows as blocks. Titles above it become its caption, and a row of one cell heads a group or is a note. */
export function tableBlocks(given: Row[], { caption, data = false, headed }: TableOptions = {}): Block[] {
  enforce('rows', given.length);
  const tidied = given.map((row) => ({ ...row, cells: Array.from(row.cells, (cell) => onOneLine(cell ?? '')) }));
  const rows = tidied.flatMap((row, index) =>
    row.cells.some(Boolean) ? { ...row, afterGap: !tidied[index - 1]?.cells.some(Boolean) } : [],
  );
  const lastWide = rows.findLastIndex((row) => ownCells(row).length > 1);
  if (lastWide < 0) {
    const lines = rows.map((row): Block => ({ kind: 'item', text: ownCells(row).join(''), at: row.at }));
    return caption ? [{ kind: 'paragraph', text: caption, at: rows[0]?.at }, ...lines] : lines;
  }

  const blocks: Block[] = [];
  let captions = caption ? [onOneLine(caption)] : [];
  let header: Row[] | undefined;
  let headings: string[] = [];
  let group: string[] = [];
  let titles: Row[] = [];
  const note = (row: Row) => blocks.push({ kind: 'paragraph', text: ownCells(row).join(' | '), at: row.at });

  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as (typeof rows)[number];
    const own = ownCells(row);
    const knownHeader = headed && index === 0;
    if (
      !knownHeader &&
      own.length === 1 &&
      (!header || row.afterGap || row.spanned?.length || row.marked || index > lastWide)
    ) {
      const text = own[0] ?? '';
      if (index > lastWide || widthOf(text) > 160 || (header && endsSentence(text))) note(row);
      else titles.push(row);
      continue;
    }
    const ahead = rows.slice(index, index + 12);
    const repeated = header?.some(({ cells }) => cells.join('\n') === row.cells.join('\n'));
    const restarts = !header || ((row.afterGap || titles.length > 0) && !repeated && startsNewTable(row, ahead[1]));
    const depth = knownHeader ? 1 : restarts ? headerDepth(ahead, data || Boolean(header)) : 0;
    if (repeated) continue;
    const named = titles.slice(-3).flatMap(ownCells);
    for (const title of titles.slice(0, -3)) note(title);
    titles = [];
    if (!header || depth) {
      if (named.length) captions = [...(caption ? [onOneLine(caption)] : []), ...named];
      header = ahead.slice(0, depth);
      headings = headingsOf(header);
      group = [];
    } else if (named.length) group = named;
    if (depth && index + depth <= lastWide) index += depth - 1;
    else
      blocks.push({
        kind: 'row',
        text: lineOf(row, depth ? [] : headings),
        captions: [...captions, ...group],
        at: row.at,
      });
  }
  return blocks;
}

/** Below a gap or a title, a row of words above a row of figures heads a second table. */
function startsNewTable(row: Row, next: Row | undefined): boolean {
  if (!next || ownCells(row).some((cell) => /\d/.test(cell) && !/^(19|20)\d\d\b/.test(cell))) return false;
  const above = row.cells.filter((cell, column) => cell && figureShape(next.cells[column] ?? ''));
  return Boolean(row.marked) || above.some((cell) => /\p{L}{2}|\p{sc=Han}/u.test(cell) && !isFiller(cell));
}

const isFiller = (cell: string) =>
  /^(nil|none|free|n\/?a|tb[acd]|varies|not? .*|on request|included|免费|免費|无|無|不适用|面议|待定)$/i.test(cell);
