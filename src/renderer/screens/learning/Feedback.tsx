import type { Turn } from '@shared/turn';

export function Feedback(_props: { turn: Turn }) {
  return null;
}
