import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './Layout.module.css';

interface Titled {
  title: string;
  description?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function ScreenHeader({ title, actions, children }: Omit<Titled, 'description'>) {
  return (
    <header className={styles.header}>
      {children}
      <h1>{title}</h1>
      <div className={styles.row}>{actions}</div>
    </header>
  );
}

/** A header over a scrolling column. `wide` suits tables and charts. */
export function Screen({ title, description, actions, wide, children }: Titled & { wide?: boolean }) {
  return (
    <div className={styles.screen}>
      <ScreenHeader title={title} actions={actions} />
      <div className={styles.scroller}>
        <div className={classes(styles.column, wide && styles.wide)}>
          {description && <p className={styles.muted}>{description}</p>}
          {children}
        </div>
      </div>
    </div>
  );
}

export function Section({ title, description, actions, children }: Titled) {
  return (
    <section aria-label={title} className={styles.section}>
      <div className={styles.split}>
        <div>
          <h2>{title}</h2>
          {description && <p className={styles.muted}>{description}</p>}
        </div>
        {actions && <div className={styles.row}>{actions}</div>}
      </div>
      {children}
    </section>
  );
}

interface Box {
  className?: string;
  children: ReactNode;
}

/** A bordered surface. Each child is a padded band, with a line between one and the next. */
export function Card({ className, children }: Box) {
  return <div className={classes(styles.card, className)}>{children}</div>;
}

/** A band of a `Card`: what the setting is, and beside it the control (give that `hideLabel`). */
export function SettingRow({ title, description, children }: Omit<Titled, 'actions'>) {
  return (
    <div className={styles.split}>
      <div>
        <div className={styles.name}>{title}</div>
        {description && <p className={styles.muted}>{description}</p>}
      </div>
      <div className={styles.row}>{children}</div>
    </div>
  );
}

export function Stack({ className, children }: Box) {
  return <div className={classes(styles.stack, className)}>{children}</div>;
}

/** Side by side, wrapping when there is no room. */
export function Row({ className, children }: Box) {
  return <div className={classes(styles.row, className)}>{children}</div>;
}

export function Muted({ className, children }: Box) {
  return <span className={classes(styles.muted, className)}>{children}</span>;
}

export function Disclosure({ title, onOpen, children }: { title: ReactNode; onOpen?(): void; children: ReactNode }) {
  return (
    <details className={styles.disclosure} onToggle={(event) => event.currentTarget.open && onOpen?.()}>
      <summary>
        <ChevronRight />
        {title}
      </summary>
      {children}
    </details>
  );
}
