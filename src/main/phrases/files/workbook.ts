import { LIMITS } from '../../library/readers/limits';
import { attribute, childAt, childrenOf, type Element, findAll, textIn } from '../../library/readers/markup';
import { linkIn, mainPartOf } from '../../library/readers/office/archive';
import { entriesOf } from '../../library/readers/zip';
import { MAX_LIST_SIZE } from '../editing';
import { fault } from '../wording';
import { hasHeader, MAX_COLUMNS } from './sheet';

/** It is read in the main process, so it must be far smaller than a document may be. */
const MAX_UNPACKED_MEGABYTES = 20;
/** Leaves room for a title, a header and blank rows. */
const LAST_ROW = 4 * MAX_LIST_SIZE;

/** A string's text, without its phonetic guide. */
const stringIn = (element: Element | undefined) =>
  [element, ...childrenOf(element, 'r')].map((run) => textIn(childAt(run, 't'))).join('');

/** The cells of a workbook's sheet of phrases: its only visible one, or else the only one that heads a column so. */
export function gridOf(bytes: Uint8Array, name: string): string[][] {
  if (entriesOf(bytes).reduce((sum, { originalSize }) => sum + originalSize, 0) > MAX_UNPACKED_MEGABYTES * 1e6)
    throw fault('file-too-large', { name, limit: MAX_UNPACKED_MEGABYTES });
  const workbook = mainPartOf({
    name,
    bytes,
    allowance: { unpacked: LIMITS.unpackedBytes },
    depth: 0,
    doubt() {},
    readAttached: async () => [],
  });
  const strings = findAll(workbook.byType('sharedStrings')[0]?.xml(), 'si').map(stringIn);

  function textOf(cell: Element): string {
    const value = textIn(childAt(cell, 'v'));
    return cell.attributes.t === 's' ? (strings[Number(value)] ?? '') : value || stringIn(childAt(cell, 'is'));
  }

  function cellsOf(sheet: Element | undefined): string[][] {
    const grid: string[][] = [];
    let row = 0;
    for (const line of findAll(sheet, 'row')) {
      row = Number(line.attributes.r) || row + 1;
      const cells: string[] = [];
      let column = 0;
      for (const cell of childrenOf(line, 'c')) {
        const [letters = ''] = cell.attributes.r?.match(/^[A-Z]+/) ?? [];
        column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) || column + 1;
        if (column <= MAX_COLUMNS) cells[column - 1] = textOf(cell);
      }
      if (!cells.some((cell) => cell.trim())) continue;
      if (row > LAST_ROW) throw fault('list-full', { limit: MAX_LIST_SIZE });
      grid[row - 1] = Array.from(cells, (cell = '') => cell);
    }
    return Array.from(grid, (cells = []) => cells);
  }

  const sheets = findAll(workbook.xml(), 'sheet')
    .filter((entry) => !/hidden/i.test(attribute(entry, 'state') ?? ''))
    .map((entry) => ({ title: entry.attributes.name, grid: cellsOf(workbook.byId(linkIn(entry))?.xml()) }))
    .filter(({ grid }) => grid.length > 0);
  if (sheets.length < 2) return sheets[0]?.grid ?? [];
  const [headed, another] = sheets.filter(({ grid }) => hasHeader(grid));
  if (headed && !another) return headed.grid;
  throw fault('file-many-sheets', { name, sheets: sheets.map(({ title }) => title).join(', ') });
}
