import type { Turn } from '@shared/turn';
import type { ReactNode } from 'react';

export function Comparison(_props: { turns: [Turn, Turn]; renderReply(turn: Turn): ReactNode }) {
  return null;
}
