import words from '@resources/reading/table-words.json';
import { grouped } from './grouped';
import { widthOf } from './lines';
import { ownCells, type Row } from './row';

const FORM_LABEL = new RegExp(words.formLabel, 'i');
const NOT_A_HEADING = new RegExp(words.inPlaceOfFigure, 'i');
const UNIT = new RegExp(words.unit, 'i');
const NO_UNIT = /^[-–—]?$/;
const AMOUNT = /^-?(\p{Lu}{0,3}[$¥£€] ?\d[\d,.]*|\d{1,3}(,\d{3})+(\.\d+)?)$/u;

/** `$4,910.50` and `$85` have one shape, `$9`; words have none. */
export function figureShape(cell: string): string | undefined {
  if (cell.length > 40 || !/^[^\d\s]{0,4} ?\d[\d\s.,:/年月–-]*\D{0,8}$/u.test(cell) || /^\p{L}{4}/u.test(cell))
    return undefined;
  return cell.replace(/\d+([.,]\d+)*/g, '9');
}

const isPeriod = (cell: string) => /^(FY ?)?(19|20)\d\d([-–/]\d{2,4})?(年度?)?$/.test(cell);

/** Whether a figure in the row looks like those below it, as no column heading does. */
function holdsData(row: Row, below: Row[]): boolean {
  return row.cells.some((cell, column) => {
    const shape = figureShape(cell);
    const under = below.map(({ cells }) => cells[column] ?? '').filter(Boolean);
    if (!shape || (isPeriod(cell) && !under.every(isPeriod))) return false;
    return under.filter((other) => figureShape(other) === shape).length * 2 >= under.length;
  });
}

const isLabelled = (cell: string) => /^[^:：\d(（]{1,30}(?:：|: |:(?=[^\d/]))\s*\S/.test(cell);
/** Whether most of a row's cells hold a label with its value. */
export const holdsLabelled = (cells: string[]) => cells.filter(isLabelled).length * 2 > cells.length;

function kindOf(cell: string): string {
  if (!/\d/.test(cell)) return 'words';
  if (/[$¥£€元]/.test(cell)) return 'money';
  return /(19|20)\d\d[-/.年]|\d.*[ /.-](19|20)\d\d$/.test(cell) ? 'date' : 'number';
}

/** Whether a column holds all sorts of things, as a form's answers are and a table's entries are not. */
function isMixed(rows: Row[], column: number): boolean {
  const kinds = rows.flatMap(({ cells: { [column]: cell } }) =>
    cell && !NOT_A_HEADING.test(cell) ? kindOf(cell) : [],
  );
  return (
    kinds.length > 1 && [...grouped(kinds, (kind) => kind).values()].every(({ length }) => length <= 0.6 * kinds.length)
  );
}

/** Whether every other cell, from the first, could be a label. */
const alternates = (cells: string[]) =>
  cells.length % 2 === 0 && cells.every((cell, index) => index % 2 || (/^\D+$/.test(cell) && widthOf(cell) < 40));

/** Whether a row holds a person's details, each beside its label: `Name: Ada | Sex: F`, or the same in four cells. */
export function holdsDetails(row: Row): boolean {
  const cells = ownCells(row);
  if (holdsLabelled(cells)) return true;
  // A heading may start with a figure, as "2025 fee" does, but ends in its words.
  const isValue = (cell: string) =>
    /^\S{0,2}\d\d|^\d .*\d{4}$/.test(cell) && /\d\p{sc=Han}?$/u.test(cell) && widthOf(cell) < 24 && !isPeriod(cell);
  if (!row.marked && cells.length > 3 && alternates(cells) && cells.some(isValue)) return true;
  const labels = cells.map((cell) => FORM_LABEL.test(cell) || /[:：]$/.test(cell));
  return (
    cells.length > 3 &&
    labels.every((isLabel, index) => index % 2 === 0 || !isLabel) &&
    labels.filter(Boolean).length > Math.max(1, cells.length / 2 - 1)
  );
}

/** Whether headings fail to fit the cells below, as on a form, whose every row has boxes of its own. */
function misfits(header: Row[], below: Row[]): boolean {
  if (
    header.some(({ cells, spanned }) =>
      spanned?.some((column) => /[.。]$/.test(cells[column] ?? '') && widthOf(cells[column] ?? '') > 40),
    )
  )
    return true;
  const headings = headingsOf(header);
  const rows = below.filter((row) => ownCells(row).length > 1);
  const crowding = rows.map(({ cells, spanned }) => {
    const over = headings.filter((heading, column) => heading && cells[column] && !spanned?.includes(column));
    return over.length - new Set(over).size;
  });
  const patterns = new Set(rows.map(({ spanned }) => spanned?.join())).size;
  const merged = header.at(-1)?.spanned?.length;
  return (
    Boolean(merged) &&
    (crowding.filter((extra) => extra > 1).length * 2 > rows.length ||
      (patterns > 3 && crowding.filter(Boolean).length * 3 > rows.length))
  );
}

/** A form sets each label beside its value, so its first row heads nothing. */
function isForm(first: Row, below: Row[], data: boolean): boolean {
  const [label = '', value = ''] = ownCells(first);
  if (/[:：]$/.test(label) && !/[:：]$/.test(value)) return true;
  const values = first.cells.flatMap((_, column) => (column % 2 ? column : []));
  if (
    !data &&
    [first, ...below].every(({ cells }) => alternates(cells)) &&
    values.every((column) => isMixed(below, column))
  )
    return true;
  return FORM_LABEL.test(label) && below.some(({ cells }) => FORM_LABEL.test(cells[0] ?? ''));
}

/** Whether, partway down a sheet, a row of words stands over columns of figures. A price that is a word does not. */
export function headsAnotherTable([row, ...below]: Row[]): boolean {
  if (!row || ownCells(row).some((cell) => figureShape(cell) && !isPeriod(cell))) return false;
  const overFigures = row.cells.filter(
    (cell, column) => cell && below.slice(0, 2).some(({ cells }) => figureShape(cells[column] ?? '')),
  );
  if (row.marked && below[0] && !below[0].marked && !overFigures.some((cell) => NOT_A_HEADING.test(cell))) return true;
  return (
    overFigures.length > 0 &&
    overFigures.every((cell) => /^[\p{Lu}\p{sc=Han}\d]/u.test(cell) && !NOT_A_HEADING.test(cell))
  );
}

/** Whether a row of words stands right over a column of like figures. */
export const standsOverFigures = ([row, next, third]: Row[]) =>
  Boolean(
    row?.cells.every((cell) => !/\d/.test(cell)) &&
      next?.cells.some((cell, at) => figureShape(cell) && figureShape(cell) === figureShape(third?.cells[at] ?? '')),
  );

/** Whether the next row is a fuller header than this one, which then groups its columns or is a label above it. */
export function outgrows(above: Row, rows: Row[]): boolean {
  const fills = rows[0]?.cells.some((cell, column) => column > 0 && cell && !above.cells[column]);
  return (
    Boolean(fills) && headsAnotherTable(rows) && !rows[0]?.cells.some((cell) => /\d/.test(cell) && !isPeriod(cell))
  );
}

/** How many of the first rows are the table's header: none, one, or more where headings span columns. */
export function headerDepth(rows: Row[], data: boolean): number {
  const [first, ...below] = rows;
  if (!first || holdsDetails(first) || (below[0]?.afterGap && outgrows(first, below))) return 0;
  const unmarked = rows.findIndex((row) => !row.marked);
  if (unmarked <= 0) {
    if (isForm(first, below, data) || first.cells.some((cell) => widthOf(cell) > 160 || AMOUNT.test(cell))) return 0;
    const emptyCorner =
      !first.cells[0] && below.some(({ cells }) => cells[0]) && !first.cells.some((cell) => /\d\D+\d/.test(cell));
    if (!emptyCorner && holdsData(first, below)) return 0;
    const figuresBelow = below.filter(({ cells }) => /\d/.test(cells.at(-1) ?? '')).length > below.length * 0.7;
    if (!data && first.cells.length === 2 && !figuresBelow) return 0;
  }
  let depth = 1;
  while (
    depth < Math.min(4, rows.length - 1) &&
    subdivides(rows[depth - 1] as Row, rows[depth] as Row, rows.slice(depth + 1))
  )
    depth++;
  return misfits(rows.slice(0, depth), rows.slice(depth)) ? 0 : depth;
}

/** Whether `row` holds the subheadings of headings that span columns in the row above. */
function subdivides(above: Row, row: Row, below: Row[]): boolean {
  if (row.cells.some((cell) => UNIT.test(cell)) && row.cells.every((cell) => NO_UNIT.test(cell) || UNIT.test(cell)))
    return true;
  if (new Set(row.cells.filter(Boolean)).size < 2) return false;
  if (outgrows(above, [row, ...below])) return true;
  const spans = above.spanned?.some((column) => above.cells[column] && row.cells[column] !== row.cells[column - 1]);
  const leftOpen = !row.cells[0] && row.cells.some((cell, column) => cell && !above.cells[column]);
  const cornerSpansRows = Boolean(spans) && row.cells[0] === above.cells[0];
  return cornerSpansRows || (Boolean(spans || leftOpen) && !holdsData(row, below));
}

/** Each column's heading, with the headings above it: `Onshore Adult`. */
export function headingsOf(header: Row[]): string[] {
  const width = Math.max(0, ...header.map(({ cells }) => cells.length));
  // A file without merged cells writes a spanning heading once, in its first column.
  const filled = header.map(({ cells, spanned }, level) => {
    const spreads = level < header.length - 1 && !spanned?.length;
    const under = header[level + 1]?.cells ?? [];
    let last = '';
    return Array.from({ length: width }, (_, column) => {
      last = cells[column] || (spreads && under[column] && under[column - 1] ? last : '');
      return last;
    });
  });
  return Array.from({ length: width }, (_, column) =>
    [...new Set(filled.map((cells) => cells[column] ?? '').filter((cell) => !NO_UNIT.test(cell)))].join(' '),
  );
}
