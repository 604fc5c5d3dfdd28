import { reportOf } from '@shared/fault';
import type { ReactNode } from 'react';
import { FieldError, Label, Text } from 'react-aria-components';
import { useLanguage } from '../words/language';
import styles from './Field.module.css';

export interface FieldProps {
  label: string;
  /** The label is then read out but not shown. */
  hideLabel?: boolean;
  description?: string;
  /** A message, or the `error` of an inline command. */
  error?: string | Error | null;
  className?: string;
}

/** The label above a control and the help below it. */
export function FieldParts({ label, hideLabel, description, error, children }: FieldProps & { children: ReactNode }) {
  const language = useLanguage();
  return (
    <>
      <Label className={hideLabel ? styles.unseen : styles.label}>{label}</Label>
      {children}
      {description && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
      <FieldError className={styles.error}>
        {error instanceof Error ? reportOf(error).wording[language] : error}
      </FieldError>
    </>
  );
}
