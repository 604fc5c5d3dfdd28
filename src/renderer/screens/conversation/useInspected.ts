import type { Turn } from '@shared/turn';
import { useEffect, useState } from 'react';
import { useNotice } from '../../desk';
import type { ConversationRoute } from '../../navigation';
import type { Exchange } from './exchanges';

/** The turn that the user picked or was led to; else the newest, unless that would unmask a blind trial. */
export function useInspected(
  exchanges: Exchange[],
  route: ConversationRoute,
): [Turn | undefined, (id: string) => void] {
  const [picked, pick] = useState(route.turnId);
  useEffect(() => pick(route.turnId), [route]);
  useNotice(({ kind }) => kind === 'turn-started' && pick(undefined));
  const newest = exchanges.findLast((exchange) => exchange.length === 1)?.[0];
  return [exchanges.flat().find(({ id }) => id === picked) ?? newest, pick];
}
