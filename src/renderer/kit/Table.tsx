import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import field from './Field.module.css';
import styles from './Table.module.css';

export interface Column<Row> {
  title: string;
  /** For a column of buttons. */
  hideTitle?: boolean;
  /** A control in place of the title. */
  head?: ReactNode;
  cell(row: Row): ReactNode;
  /** Makes the column sortable. */
  sortBy?(row: Row): string | number;
  align?: 'end';
  width?: number | string;
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey(row: Row): string | number;
}

function compare(a: string | number, b: string | number): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : String(a).localeCompare(String(b), 'zh');
}

/** A plain table, so that its cells can hold fields and buttons that keep their own keys. */
export function Table<Row>({ label, columns, rows, rowKey }: Props<Row>) {
  const [order, setOrder] = useState({ column: -1, sign: 1 });
  const sortBy = columns[order.column]?.sortBy;
  const sorted = sortBy ? rows.toSorted((a, b) => order.sign * compare(sortBy(a), sortBy(b))) : rows;
  const [direction, Arrow] = order.sign > 0 ? (['ascending', ArrowUp] as const) : (['descending', ArrowDown] as const);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that is wider than its frame must scroll by keyboard
    <div className={styles.frame} tabIndex={0}>
      <table aria-label={label} className={styles.table}>
        <thead>
          <tr>
            {columns.map(({ title, hideTitle, head, sortBy, align, width }, column) => {
              const active = column === order.column;
              return (
                <th key={title} style={{ width, textAlign: align }} aria-sort={active ? direction : undefined}>
                  {sortBy ? (
                    <button type="button" onClick={() => setOrder({ column, sign: active ? -order.sign : 1 })}>
                      {title}
                      {active && <Arrow />}
                    </button>
                  ) : (
                    (head ?? <span className={hideTitle ? field.unseen : undefined}>{title}</span>)
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {sorted.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map(({ title, cell, align }) => (
                <td key={title} style={{ textAlign: align, fontVariantNumeric: align && 'tabular-nums' }}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
