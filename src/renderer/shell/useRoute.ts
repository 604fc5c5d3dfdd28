import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useToast } from '../kit';
import { useRemembered } from '../kit/useRemembered';
import type { Route } from '../navigation';
import { blankConversation } from '../screens/conversation/asking';

/** Where the user is. The app reopens on the conversation that was last open. */
export function useRoute() {
  const toast = useToast();
  const queries = useQueryClient();
  const [last, setLast] = useRemembered('conversation');
  const lastConversation: Route = { screen: 'conversation', conversationId: last || undefined };
  const [route, setRoute] = useState<Route>(lastConversation);

  async function resolve(next: Route): Promise<Route> {
    if (next.screen !== 'conversation') return next;
    // A client's conversation exists before anything is typed in it, so that unsent text hangs from that client.
    const conversationId = next.conversationId ?? (next.clientId ? (await blankConversation(next.clientId)).id : '');
    // The screen looks its conversation up in this list, which may be a moment behind.
    await queries.refetchQueries({ queryKey: ['conversations.list'] });
    return {
      screen: 'conversation',
      conversationId: conversationId || undefined,
      turnId: next.turnId,
      about: next.about,
    };
  }

  const wanted = useRef<Route>(undefined);
  function go(next: Route) {
    toast.leave();
    wanted.current = next;
    resolve(next).then((resolved) => {
      if (wanted.current !== next) return;
      if (resolved.screen === 'conversation') setLast(resolved.conversationId ?? '');
      setRoute(resolved);
    }, toast.fault);
  }

  return { route, lastConversation, go };
}
