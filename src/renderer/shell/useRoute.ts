import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../desk';
import { useToast } from '../kit';
import { useRemembered } from '../kit/useRemembered';
import type { Route } from '../navigation';

/**
 * A client's conversation exists before anything is typed in it, so that unsent text hangs from that client and can
 * never turn up in another's composer. One that is still blank is used again.
 */
async function blankConversation(clientId: string) {
  const conversations = await call('conversations.list');
  const blank = conversations.find((conversation) => conversation.clientId === clientId && !conversation.title);
  return blank ?? call('conversations.create', { clientId });
}

/** Where the user is. The app reopens on the conversation that was last open. */
export function useRoute() {
  const toast = useToast();
  const queries = useQueryClient();
  const [last, setLast] = useRemembered('conversation');
  const lastConversation: Route = { screen: 'conversation', conversationId: last || undefined };
  const [route, setRoute] = useState<Route>(lastConversation);

  async function resolve(next: Route): Promise<Route> {
    if (next.screen !== 'conversation') return next;
    const conversationId = next.conversationId ?? (next.clientId ? (await blankConversation(next.clientId)).id : '');
    // The screen looks its conversation up in this list, which may be a moment behind.
    await queries.refetchQueries({ queryKey: ['conversations.list'] });
    setLast(conversationId);
    return { screen: 'conversation', conversationId: conversationId || undefined, turnId: next.turnId };
  }

  return { route, lastConversation, go: (next: Route) => void resolve(next).then(setRoute, toast.fault) };
}
