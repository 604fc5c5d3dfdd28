import { fault } from '../wording';
import { type Cells, COLUMNS, type Column, columnNamed, readsAsTitle, settingIn } from './cells';

export interface Row {
  /** Its line or position in the file, from 1. */
  row: number;
  cells: Cells;
  /** It seems to head the list, and not to be a phrase of it. */
  title?: boolean;
}

export interface Sheet {
  rows: Row[];
  unusedColumns: string[];
}

interface Line {
  row: number;
  cells: string[];
}

/** A title may stand above the header, but not many lines of one. */
export const HEADER_WITHIN = 10;
export const MAX_COLUMNS = 26;

const filled = (cells: string[]) => cells.filter((cell) => cell.trim());
const textOf = ({ cells }: Line) => filled(cells).join(' ');

/** "No" and "on" name columns, but are also values, so a line that has settings needs a name for its phrases too. */
function isHeader({ cells }: Line): boolean {
  const names = cells.map(columnNamed);
  const named = cells.filter((cell, at) => names[at] && !settingIn([cell]));
  return (
    names.includes('text') || (named.length > 0 && filled(cells).length > 1 && !cells.some((cell) => settingIn([cell])))
  );
}

/** Whether a column is headed as that of the phrases. */
export const hasHeader = (grid: string[][]) =>
  grid.slice(0, HEADER_WITHIN).some((cells) => cells.some((cell) => columnNamed(cell) === 'text'));

/** A comment, or a fence around what was copied from a chat. */
const isRemark = (line: Line) => /^(?:#|```)/.test(textOf(line));

/** A lone "Phrases" may be the title over the real header. */
const isTableHeader = (line: Line) => isHeader(line) && filled(line.cells).length > 1;

/** With no header to go by, a title is told by its words, or by standing apart from the lines under it. */
function startsWithTitle([first, ...rest]: Line[]): boolean {
  const [second, last] = [rest[0], rest.at(-1)];
  if (!first || !second || !last) return false;
  const setOff = second.row > first.row + 1 && rest.length > 1 && last.row - second.row < 2 * (rest.length - 1);
  const narrower = filled(first.cells).length === 1 && rest.every(({ cells }) => filled(cells).length > 1);
  return setOff || (narrower && rest.length > 1) || readsAsTitle(textOf(first));
}

/** A column is what its heading says, or else what its cells are. The first one of words holds the phrases. */
function rolesOf(headings: string[], columns: string[][]): (Column | undefined)[] {
  const counts = (cells: string[]) => cells.every((cell) => /^[\d\s.]+$/.test(cell));
  const roles = columns.map((cells, at) => columnNamed(headings[at] ?? '') ?? settingIn(cells));
  const phrasesAt = columns.findIndex((cells, at) => !roles[at] && !counts(cells));
  if (!roles.includes('text') && phrasesAt < 0 && headings.length > 0) throw fault('file-no-phrase-column');
  if (!roles.includes('text')) roles[Math.max(0, phrasesAt)] = 'text';
  const asExported = headings.length === 0 && roles[0] === 'text' && roles[1] === 'language';
  return roles.map((role, at) => {
    if (asExported) return role === 'other' ? undefined : (role ?? COLUMNS[at]);
    return role === 'other' || roles.indexOf(role) < at ? undefined : role;
  });
}

/** Reads a grid of cells as people lay one out: perhaps a title, perhaps a header, and columns in any order. */
export function sheetOf(grid: string[][]): Sheet {
  const all = grid.map((cells, at) => ({ cells, row: at + 1 })).filter(({ cells }) => filled(cells).length > 0);
  const remarks = all.filter((line) => isRemark(line) && !isHeader(line));
  const lines = all.filter((line) => !isRemark(line) || isHeader(line));
  const top = lines.slice(0, HEADER_WITHIN);
  const headerAt = top.findLastIndex((line, at) => isHeader(line) && !top.slice(0, at).some(isTableHeader));
  const titles = lines.slice(0, headerAt >= 0 ? headerAt : Number(startsWithTitle(lines)));
  const headings = lines[headerAt]?.cells ?? [];
  // A sheet that was printed in pages repeats its header.
  const body = lines
    .slice(Math.max(headerAt + 1, titles.length))
    .filter(({ cells }) => cells.join() !== headings.join());
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.length), 1);
  const columns = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) =>
    filled(body.map(({ cells }) => cells[at] ?? '')),
  );
  const roles = rolesOf(headings, columns);
  return {
    rows: [
      ...[...remarks, ...titles].map((line) => ({ row: line.row, cells: { text: textOf(line) }, title: true })),
      ...body.map(({ row, cells }) => ({
        row,
        cells: Object.fromEntries(roles.flatMap((role, at) => (role ? [[role, cells[at] ?? '']] : []))),
      })),
    ],
    unusedColumns: columns.flatMap((cells, at) =>
      roles[at] || cells.length === 0 ? [] : headings[at]?.trim() || String.fromCharCode(65 + at),
    ),
  };
}
