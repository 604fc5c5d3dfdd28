import { enforce } from './limits';
import type { Row } from './row';

export interface SpanningCell {
  text: string;
  columns?: number;
  rows?: number;
}

const WIDEST_SPAN = 100;

/** Lays out cells that span columns and rows, as HTML writes them, on a plain grid. */
export function gridOf(given: { cells: SpanningCell[]; marked?: boolean }[]): Row[] {
  const grid = given.map(({ marked }) => ({ cells: [] as string[], spanned: [] as number[], marked }));
  let filled = 0;
  given.forEach(({ cells }, top) => {
    let left = 0;
    for (const { text, columns, rows } of cells) {
      while (grid[top]?.cells[left] !== undefined) left++;
      const width = Math.min(WIDEST_SPAN, Math.max(1, columns || 1));
      for (const row of grid.slice(top, top + Math.max(1, rows || 1))) {
        filled += Math.max(width, left + width - row.cells.length);
        enforce('cells', filled);
        for (let column = left; column < left + width; column++) {
          row.cells[column] = text;
          if (column > left) row.spanned.push(column);
        }
      }
    }
  });
  return grid;
}
