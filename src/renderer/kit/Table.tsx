import { once } from '@shared/once';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWords } from '../words/language';
import { Button } from './Button';
import field from './Field.module.css';
import styles from './Table.module.css';
import words from './words.json';

export interface Column<Row> {
  title: string;
  /** For a column of buttons. */
  hideTitle?: boolean;
  /** A control in place of the title. */
  head?: ReactNode;
  cell(row: Row): ReactNode;
  /** Makes the column sortable. */
  sortBy?(row: Row): string | number;
  /** Makes it sortable where the rows come already sorted: see `sorted`. */
  sortKey?: string;
  align?: 'end';
  width?: number | string;
}

interface Order {
  key: string;
  descending: boolean;
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  rowKey(row: Row): string | number;
  /** Shows so many rows at a time. All of them are sorted first. */
  pageSize?: number;
  /** For rows that the desk sorts: the `sortKey` that they are sorted by, and how to ask for another. */
  sorted?: Order & { onChange(order: Order): void };
}

const alphabet = once(() => new Intl.Collator('zh', { numeric: true }));

function compare(a: string | number, b: string | number): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : alphabet().compare(String(a), String(b));
}

/** A plain table, so that its cells can hold fields and buttons that keep their own keys. */
export function Table<Row>({ label, columns, rows, rowKey, pageSize = Infinity, sorted }: Props<Row>) {
  const [own, setOwn] = useState<Order>({ key: '', descending: false });
  const [pages, setPages] = useState(1);
  const { key: orderKey, descending, onChange: setOrder } = sorted ?? { ...own, onChange: setOwn };
  const sortBy = columns.find(({ title }) => title === orderKey)?.sortBy;
  const inOrder = sortBy ? rows.toSorted((a, b) => (descending ? -1 : 1) * compare(sortBy(a), sortBy(b))) : rows;
  const shown = inOrder.slice(0, pages * pageSize);
  const [direction, Arrow] = descending ? (['descending', ArrowDown] as const) : (['ascending', ArrowUp] as const);

  const table = (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that is wider than its frame must scroll by keyboard
    <div className={styles.frame} tabIndex={0}>
      <table aria-label={label} className={styles.table}>
        <thead>
          <tr>
            {columns.map(({ title, hideTitle, head, sortBy, sortKey, align, width }) => {
              const key = sortKey ?? title;
              const active = key === orderKey;
              return (
                <th key={title} style={{ width, textAlign: align }} aria-sort={active ? direction : undefined}>
                  {sortBy || sortKey ? (
                    <button type="button" onClick={() => setOrder({ key, descending: active && !descending })}>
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
          {shown.map((row) => (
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
  return (
    <>
      {table}
      <ShowMore left={rows.length - shown.length} onPress={() => setPages(pages + 1)} />
    </>
  );
}

export function ShowMore({ left, onPress }: { left: number; onPress(): void }) {
  const say = useWords(words);
  return left > 0 && <Button onPress={onPress}>{say('showMore', { count: left })}</Button>;
}
