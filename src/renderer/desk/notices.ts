import { type Notice, noticeSchema } from '@shared/notice';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';

export function onNotice(listener: (notice: Notice) => void): () => void {
  return window.briefdesk.onNotice((notice) => listener(noticeSchema.parse(notice)));
}

export function useNotice(listener: (notice: Notice) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => onNotice((notice) => hear(notice)), []);
}

export type Progress = Extract<Notice, { kind: 'progress' }>;

/** How far a job has come, even one that began on another screen; undefined when it is not running. */
export function useProgress(job: Progress['job']): Progress | undefined {
  const { data } = useQuery<Progress>({ queryKey: ['progress', job], queryFn: skipToken });
  return data?.finished ? undefined : data;
}
