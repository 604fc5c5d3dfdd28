import { widthOf } from '../lines';
import type { Row } from '../row';
import { cellText, type Fragment, type Line, least, median, most } from './fragment';

interface Column {
  left: number;
  right: number;
}

export const overlaps = (a: Column, b: Column) => a.left < b.right && b.left < a.right;

const widen = (column: Column, { left, right }: Column) =>
  Object.assign(column, { left: Math.min(column.left, left), right: Math.max(column.right, right) });
const fillsBoth = (cells: Column[], a: Column, b: Column) =>
  cells.some((one) => overlaps(one, a) && cells.some((other) => other !== one && overlaps(other, b)));

/** The fullest lines set the columns. A cell of another line widens a column or adds one, and joins two only if no line fills both. */
export function columnsOf(lines: { cells: Column[] }[]): Column[] {
  const columns: Column[] = [];
  for (const cell of lines.toSorted((a, b) => b.cells.length - a.cells.length).flatMap(({ cells }) => cells)) {
    const [column, second] = columns.filter((one) => overlaps(one, cell));
    if (!column) columns.push({ left: cell.left, right: cell.right });
    else if (!second) widen(column, cell);
    else if (!lines.some(({ cells }) => fillsBoth(cells, column, second))) {
      // A centred heading and a short entry under it may not overlap at all.
      widen(column, second);
      widen(column, cell);
      columns.splice(columns.indexOf(second), 1);
    }
  }
  return columns.sort((a, b) => a.left - b.left);
}

/** The lines from `start` that stand in columns. A lone stretch stays among them if it keeps to one column. */
function runFrom(lines: Line[], start: number): Line[] {
  const run: Line[] = [];
  for (const line of lines.slice(start)) {
    const last = run.at(-1);
    if (line.rows || (last && line.y - last.y > 3.2 * line.size)) break;
    if (line.cells.length < 2) {
      const columns = columnsOf(run.slice(-8));
      const within = columns.filter((column) => overlaps(column, line));
      const wrapped =
        last && line.y - last.y < 1.5 * line.size && (within[0] !== columns[0] || /^\p{Ll}|^\(/u.test(line.text));
      const next = lines[start + run.length + 1]?.cells ?? [];
      // A line over other columns is the title of another table.
      const shifts = run.length > 2 && next.some((cell) => columns.filter((one) => overlaps(one, cell)).length !== 1);
      const resumes = next.length > 1 && widthOf(line.text) < 60 && !shifts;
      // A numbered paragraph wraps back under its number, as no cell does.
      if (last && within.length > 1 && line.y - last.y < 1.6 * line.size && /^\p{Ll}/u.test(line.text)) run.pop();
      if (!last || within.length > 1 || !(wrapped || resumes)) break;
    }
    run.push(line);
  }
  return run;
}

/** The table without borders that begins at this line, if one does. */
export function alignedTable(lines: Line[], start: number): { rows: Row[]; length: number } | undefined {
  const run = runFrom(lines, start);
  const full = run.filter(({ cells }) => cells.length > 1);
  const columns = columnsOf(full);
  const straddling = full.filter(({ cells }) =>
    cells.some((cell) => columns.filter((one) => overlaps(one, cell)).length > 1),
  );
  // Justified prose has wide gaps too, but they do not line up.
  const ragged =
    straddling.length > full.length / 2 || columns.length > 2 * median(full.map(({ cells }) => cells.length));
  if (full.length < 2 || ragged) return undefined;

  const gaps = run.slice(1).map((line, index) => line.y - (run[index]?.y ?? 0));
  const spacedRows = most(gaps) > 1.25 * least(gaps);
  const hasFigure = ({ text }: Line) => /\d/.test(text);
  const grid: Fragment[][][] = [];
  run.forEach((line, index) => {
    const slots = line.cells.map((cell) =>
      Math.max(
        0,
        columns.findIndex((column) => overlaps(column, cell)),
      ),
    );
    const [gap = Infinity, above] = [gaps[index - 1], grid.at(-1)];
    const tight = gap < 1.5 * line.size && (!spacedRows || gap < 1.15 * least(gaps));
    const secondFigure = line.cells.some(
      ({ text }, at) =>
        /^\W{0,3}\d/.test(text) && above?.[slots[at] ?? 0]?.some((cell) => /^\W{0,3}\d[\d\W]*$/.test(cell.text)),
    );
    const wraps =
      !slots.includes(0) ||
      (/^\p{Ll}|^\(/u.test(line.text) && slots.length < columns.length) ||
      (spacedRows && !hasFigure(line) && grid.length === 1 && !run.slice(0, index).some(hasFigure));
    if (!(above && !secondFigure && (gap < 0.8 * line.size || (tight && wraps)))) grid.push(columns.map(() => []));
    line.cells.forEach((cell, at) => {
      grid.at(-1)?.[slots[at] ?? 0]?.push(cell);
    });
  });
  return {
    rows: grid.map((cells) => ({ cells: cells.map(cellText), marked: cells.flat().every(({ bold }) => bold) })),
    length: run.length,
  };
}
