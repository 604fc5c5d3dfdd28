import type { Cell } from '@shared/passage';
import type { Block } from './block';
import { enforce } from './limits';
import { endsSentence, onOneLine, widthOf } from './lines';
import { ownCells, type Row } from './row';
import {
  figureShape,
  headerDepth,
  headingsOf,
  headsAnotherTable,
  holdsDetails,
  holdsLabelled,
  outgrows,
  standsOverFigures,
} from './table-header';

interface TableOptions {
  caption?: string;
  /** In a data file the first row is a header unless it looks like data; in a letter it may be part of a form. */
  data?: boolean;
  /** The first row is known to be the header. */
  headed?: boolean;
  /** It stands on a page with fields, where print that lines up is seldom a table. */
  onForm?: boolean;
}

function cellsOf(row: Row, headings: string[]): Cell[] {
  return row.cells.flatMap((value, column) => {
    const heading = headings[column];
    if (!value || (row.spanned?.includes(column) && heading === headings[column - 1])) return [];
    return { column: heading && heading !== value ? heading.replace(/ ?[:：]$/, '') : '', value };
  });
}

/** `Visa: 189 | Charge: $4,910`, without the empty cells. */
function lineOf(row: Row, headings: string[]): string {
  const fields = cellsOf(row, headings).map(({ column, value }) => (column ? `${column}: ${value}` : value));
  if (!headings.length && fields.length === 2 && !holdsLabelled(fields) && !figureShape(fields[0] ?? ''))
    return `${fields[0]?.replace(/ ?[:：]$/, '')}: ${fields[1]}`;
  return fields.join(' | ');
}

function filledRows(given: Row[]): Row[] {
  const tidied = given.map((row) => ({ ...row, cells: Array.from(row.cells, (cell) => onOneLine(cell ?? '')) }));
  return tidied.flatMap((row, index) =>
    row.cells.some(Boolean) ? { ...row, afterGap: !tidied[index - 1]?.cells.some(Boolean) } : [],
  );
}

const asText = (kind: 'paragraph' | 'item', row: Row): Block => ({ kind, text: ownCells(row).join(' | '), at: row.at });
const sameCells = (a: Row, b: Row) => ownCells(a).join('\n') === ownCells(b).join('\n');

const hasFigures = (rows: Row[]) =>
  rows.filter(({ cells }) => cells.slice(1).some((cell) => /\d\.?\d/.test(cell) && figureShape(cell))).length >
  Math.max(1, rows.length / 3);

/** A form's boxes head nothing. Its answers carry their own labels, and follow the name of their section. */
function formBlocks(rows: Row[]): Block[] {
  let section = '';
  return filledRows(rows).flatMap((row) => {
    if (!row.answer) return asText('paragraph', row);
    const opens = row.answer.section && row.answer.section !== section;
    section = row.answer.section || section;
    return [...(opens ? [asText('paragraph', { ...row, cells: [section] })] : []), asText('item', row)];
  });
}

/** A table's rows as blocks. Titles above it become its caption, and a row of one cell heads a group or is a note. */
export function tableBlocks(
  given: Row[],
  { caption = '', data = false, headed = false, onForm = false }: TableOptions = {},
): Block[] {
  enforce('rows', given.length);
  if (given.some(({ answer }) => answer) || (onForm && !hasFigures(given))) return formBlocks(given);
  const rows = filledRows(given);
  const lastWide = rows.findLastIndex((row) => ownCells(row).length > 1);
  if (lastWide < 0)
    return [...(caption ? [asText('paragraph', { cells: [caption] })] : []), ...rows.map((row) => asText('item', row))];

  const blocks: Block[] = [];
  let table: { header: Row[]; headings: string[]; titles: string[]; group: string[] } | undefined;
  let pending: Row[] = [];

  /** Whether a header may begin here, under a box of details or a looser row of labels. */
  function followsLabels(index: number): boolean {
    if (table?.header.length || !index) return false;
    const [above, ahead] = [rows[index - 1] as Row, rows.slice(index, index + 4)];
    if (outgrows(above, ahead.slice(0, 3))) return true;
    if (standsOverFigures(ahead)) return rows.slice(Math.max(0, index - 6), index).some(holdsDetails);
    return holdsDetails(above) && !standsOverFigures(ahead.slice(1));
  }

  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as Row;
    const [text = '', second] = ownCells(row);
    const known = headed && index === 0;
    const standsAlone =
      !table || row.afterGap || row.spanned?.length || row.marked || index > lastWide || /[:：]$/.test(text);
    if (!second && standsAlone && !known) {
      if (index > lastWide || widthOf(text) > 160 || (table && endsSentence(text)))
        blocks.push(asText('paragraph', row));
      else pending.push(row);
      continue;
    }
    if (table?.header.some((one) => sameCells(one, row))) continue;

    const named = pending.slice(-3).flatMap(ownCells);
    for (const early of pending.slice(0, -3)) blocks.push(asText('paragraph', early));
    pending = [];
    // Bold type means nothing in a list of labels and values.
    const inPairs =
      !table?.header.length && index > 0 && [row, rows[index - 1] as Row].every((one) => ownCells(one).length === 2);
    const mayRestart =
      named.length || row.afterGap || (row.marked && !inPairs) || !row.cells[0] || followsLabels(index);
    const ahead = !table || mayRestart ? rows.slice(index, index + 12) : [];
    const depth = known
      ? 1
      : !table || (mayRestart && headsAnotherTable(ahead))
        ? headerDepth(ahead, data || Boolean(table))
        : 0;
    if (!table || depth) {
      const header = index + depth <= lastWide ? ahead.slice(0, depth) : [];
      table = { header, headings: headingsOf(header), titles: named.length ? named : (table?.titles ?? []), group: [] };
      index += Math.max(0, header.length - 1);
    } else if (named.length) table.group = named;
    const captions = [onOneLine(caption), ...table.titles, ...table.group].filter(Boolean);
    const header = table.header[0] === row;
    // Without headings, a long cell that spans rows is given once.
    const fresh = {
      ...row,
      cells: row.cells.map((cell, column) =>
        widthOf(cell) > 40 &&
        cell === rows[index - 1]?.cells[column] &&
        (row.spanned?.length || rows[index - 1]?.spanned?.length)
          ? ''
          : cell,
      ),
    };
    const line = header
      ? [...new Set(table.headings)].filter(Boolean).join(' | ')
      : lineOf(table.headings.length ? row : fresh, table.headings);
    const cells = header || !table.headings.length ? undefined : cellsOf(row, table.headings);
    const bare =
      cells && row.at?.page ? fresh.cells.filter((_, column) => !row.spanned?.includes(column)).join(' | ') : undefined;
    blocks.push({ kind: 'row', text: line, captions, header, cells, bare, at: row.at });
  }
  return blocks;
}
