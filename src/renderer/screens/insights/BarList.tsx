import type { TraceFilter } from '@shared/calls/insights';
import { classes, Muted } from '../../kit';
import styles from './insights.module.css';

interface Props {
  bars: { label: string; value: number; filter: TraceFilter }[];
  format(value: number): string;
  onFilter(filter: TraceFilter): void;
}

/** Horizontal bars, each a button that leads to its replies. */
export function BarList({ bars, format, onFilter }: Props) {
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <div className={styles.lines}>
      {bars.map(({ label, value, filter }) => (
        <button
          key={label}
          type="button"
          className={classes(styles.line, styles.barLine)}
          onClick={() => onFilter(filter)}
        >
          <span>{label}</span>
          <span className={styles.bar} style={{ width: value && `max(2px, ${(100 * value) / longest}%)` }} />
          <Muted>{format(value)}</Muted>
        </button>
      ))}
    </div>
  );
}
