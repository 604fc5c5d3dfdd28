import type { ReactNode } from 'react';
import { FieldError, Label, Text } from 'react-aria-components';
import styles from './Field.module.css';

export interface FieldProps {
  label: string;
  /** The label is then read out but not shown. */
  hideLabel?: boolean;
  description?: string;
  error?: string;
  className?: string;
}

/** The label above a control and the help below it. */
export function FieldParts({ label, hideLabel, description, error, children }: FieldProps & { children: ReactNode }) {
  return (
    <>
      <Label className={hideLabel ? styles.unseen : styles.label}>{label}</Label>
      {children}
      {description && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
      <FieldError className={styles.error}>{error}</FieldError>
    </>
  );
}
