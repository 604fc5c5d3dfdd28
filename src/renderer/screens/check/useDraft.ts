import type { CheckedDraft } from '@shared/calls/checks';
import { skipToken, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useDesk } from '../../desk';

interface Draft {
  text: string;
  clientId: string | null;
  checked?: CheckedDraft;
}

const EMPTY: Draft = { text: '', clientId: null };
const queryKey = ['draft-to-check'];

/** The draft outlasts a visit to another screen, in memory only. It goes when its client is erased. */
export function useDraft(): [Draft, (change: Partial<Draft>) => void] {
  const cache = useQueryClient();
  const { data: kept = EMPTY } = useQuery<Draft>({ queryKey, queryFn: skipToken, gcTime: Infinity });
  // The cache tells of a change a moment late, which would move the caret and break Chinese input.
  const [text, setText] = useState(kept.text);
  const { data: clients } = useDesk('clients.list');
  const isOrphaned = kept.clientId !== null && clients?.every(({ id }) => id !== kept.clientId) === true;
  useEffect(() => {
    if (!isOrphaned) return;
    cache.setQueryData(queryKey, EMPTY);
    setText('');
  }, [cache, isOrphaned]);

  function change(changed: Partial<Draft>): void {
    if (changed.text !== undefined) setText(changed.text);
    cache.setQueryData<Draft>(queryKey, (before = EMPTY) => ({ ...before, ...changed }));
  }
  return [isOrphaned ? EMPTY : { ...kept, text }, change];
}
