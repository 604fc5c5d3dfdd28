import type { Spot } from './block';

export interface Row {
  /** A merged cell's text stands in every cell that it covers. */
  cells: string[];
  /** The columns that a cell to their left spans. */
  spanned?: number[];
  /** The file marks the row as a header, by its markup or by bold type. */
  marked?: boolean;
  /** An empty row lies above it. */
  afterGap?: boolean;
  /** Its one cell holds a form's answers with their labels, from this section of the form. */
  answer?: { section: string };
  at?: Spot;
}

/** A row's filled cells, each merged cell once. */
export const ownCells = ({ cells, spanned }: Row) => cells.filter((cell, column) => cell && !spanned?.includes(column));
