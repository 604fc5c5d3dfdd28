import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProgressBar as AriaProgressBar, Label } from 'react-aria-components';
import { classes } from './classes';
import styles from './Status.module.css';
import { WithCode } from './WithCode';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'danger';

interface Toned {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, children }: Toned) {
  return (
    <span className={classes(styles.badge, styles[tone])}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

const calloutIcons = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, danger: CircleAlert };

/** A sentence that must be seen, with the buttons that answer it. */
export function Callout({ tone = 'neutral', icon, actions, children }: Toned & { actions?: ReactNode }) {
  const Icon = icon ?? calloutIcons[tone];
  return (
    <div className={classes(styles.callout, styles[tone])} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon />
      <div className={styles.message}>{typeof children === 'string' ? <WithCode text={children} /> : children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

interface ProgressProps {
  label: string;
  done?: number;
  /** Without a total the bar only shows that work goes on. */
  total?: number;
  /** In place of the percentage. */
  detail?: string;
}

export function ProgressBar({ label, done = 0, total = 0, detail }: ProgressProps) {
  return (
    <AriaProgressBar className={styles.progress} value={done} maxValue={total || 1} isIndeterminate={!total}>
      {({ percentage, valueText }) => (
        <>
          <Label>{label}</Label>
          <span>{detail ?? valueText}</span>
          <div className={styles.track}>
            <div className={total ? undefined : styles.sweeping} style={{ width: `${total ? percentage : 30}%` }} />
          </div>
        </>
      )}
    </AriaProgressBar>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, actions, children }: EmptyProps) {
  return (
    <div className={styles.empty}>
      <span className={styles.emblem}>
        <Icon />
      </span>
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
