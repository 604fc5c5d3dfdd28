import type { ReactNode } from 'react';
import styles from './Inspector.module.css';

export function Part({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.part}>
      <div className={styles.title}>
        <h3>{title}</h3>
        {action}
      </div>
      {children}
    </div>
  );
}

/** Names and values. A row with no value is left out. */
export function Facts({ rows }: { rows: [name: string, value: ReactNode][] }) {
  return (
    <dl className={styles.facts}>
      {rows.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
