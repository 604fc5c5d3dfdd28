import type { Turn } from '@shared/turn';

export function CopyMenu(_props: { turn: Turn }) {
  return null;
}
