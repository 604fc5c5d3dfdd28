import { endsSentence, joinLines } from '../lines';
import { ownCells, type Row } from '../row';
import { figureShape } from '../table-header';

/** Whether a page's first row is only the rest of the row above. */
function isRemainder(above: Row, row: Row): boolean {
  const pairs = row.cells.flatMap((cell, column) => (cell ? { cell, start: above.cells[column] ?? '' } : []));
  if (pairs.some(({ cell, start }) => !start || (figureShape(cell) && figureShape(start)))) return false;
  const unfinished = pairs.filter(({ start }) => !endsSentence(start));
  const lower = (text: string) => /^\p{Ll}/u.test(text);
  const leavesOut = above.cells.some((cell, column) => column > 0 && cell && !row.cells[column]);
  if (unfinished.some(({ cell, start }) => lower(cell) && !lower(start)))
    return !row.cells[0] || lower(row.cells[0]) || leavesOut;
  return (
    !row.cells[0] &&
    (leavesOut || unfinished.some(({ start }) => /\p{sc=Han}[，、]?$/u.test(start) && start.length > 8))
  );
}

/** A table's rows with those of its next page: a row that the break cut is whole again, and a merged label reaches all its rows. */
export function continued(before: Row[], next: Row[]): Row[] {
  const repeats = (row: Row) =>
    before.slice(0, 5).some((early) => ownCells(early).join('\n') === ownCells(row).join('\n'));
  const [rows, rest] = [
    before,
    next.slice(
      Math.max(
        0,
        next.findIndex((row) => !repeats(row)),
      ),
    ),
  ];
  const [above, first] = [rows.at(-1) as Row, rest[0] as Row];
  if (first.marked && !above.marked) return [...rows, { cells: [] }, ...rest];
  if (isRemainder(above, first)) {
    above.cells = above.cells.map((cell, column) =>
      first.cells[column] ? joinLines([cell, first.cells[column]]) : cell,
    );
    rest.shift();
  }
  for (let column = 0; column < above.cells.length - 1; column++) {
    const filled = ({ cells }: Row) => Boolean(cells[column]);
    const [from, to] = [rows.findLastIndex(filled), rest.findIndex(filled)];
    const [ending, opening] = [rows.slice(from + 1), rest.slice(0, to < 0 ? undefined : to)];
    // Only a column that is otherwise always filled holds labels.
    const gaps = rows.slice(Math.max(1, from - 30), from).some((row) => row.cells.length && !filled(row));
    if (gaps || from < 1 || Boolean(ending.length) === Boolean(opening.length)) break;
    const label = (opening.length ? above : rest[0])?.cells[column] ?? '';
    if (figureShape(label) && /[$¥£€.,]/.test(label)) break;
    for (const row of [...ending, ...opening]) row.cells = row.cells.with(column, label);
  }
  rows.push({ cells: [] }, ...rest);
  return rows;
}
