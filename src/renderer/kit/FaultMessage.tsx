import { type FaultReport, reportOf } from '@shared/fault';
import type { UseQueryResult } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage, useWords } from '../words/language';
import { Button } from './Button';
import layout from './Layout.module.css';
import { Callout } from './Status';
import words from './words.json';

interface Props {
  /** Nothing is shown without one. */
  fault: Error | FaultReport | null | undefined;
  onRetry?(): void;
  /** Other ways out. */
  children?: ReactNode;
}

export function FaultMessage({ fault, onRetry, children }: Props) {
  const say = useWords(words);
  const language = useLanguage();
  if (!fault) return null;
  const { wording } = fault instanceof Error ? reportOf(fault) : fault;
  const actions = (onRetry || children) && (
    <>
      {children}
      {onRetry && (
        <Button small icon={RotateCw} onPress={() => onRetry()}>
          {say('retry')}
        </Button>
      )}
    </>
  );
  return (
    <Callout tone="danger" actions={actions}>
      {wording[language]}
    </Callout>
  );
}

/** Appears only once the wait is long enough to notice. */
export function Loading() {
  const say = useWords(words);
  return <div role="status" aria-label={say('loading')} className={layout.loading} />;
}

/** A query's result; until then its wait, or its fault with a retry. */
export function Loaded<Data>({ query, children }: { query: UseQueryResult<Data>; children(data: Data): ReactNode }) {
  if (query.isError) return <FaultMessage fault={query.error} onRetry={query.refetch} />;
  return query.isPending ? <Loading /> : children(query.data);
}
