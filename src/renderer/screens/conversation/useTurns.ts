import { applyEvent, type Turn } from '@shared/turn';
import { useEffect, useEffectEvent, useState } from 'react';
import { call, useNotice } from '../../desk';

const PAGE = 20;
const LONG_PAGE = 200;
const LOOK_AGAIN_MS = 10_000;

interface State {
  turns: Turn[];
  /** Whether there are earlier turns; undefined until the first page has come. */
  more?: boolean;
  error?: Error;
}

/** The newest page laid over what is shown. A running turn's stored copy lags its events, so the live one stays. */
function withNewest(state: State, page: { turns: Turn[]; more: boolean }): State {
  const shown = new Map(state.turns.map((turn) => [turn.id, turn]));
  const newest = page.turns.map((turn) => (turn.ending ? turn : (shown.get(turn.id) ?? turn)));
  const overlap = state.turns.findIndex(({ id }) => id === newest[0]?.id);
  const earlier = state.turns.slice(0, Math.max(0, overlap));
  const started = state.turns.filter(({ id, ending }) => !ending && !newest.some((turn) => turn.id === id));
  return { turns: [...earlier, ...newest, ...started], more: earlier.length > 0 ? state.more : page.more };
}

/** A conversation's turns: the newest page at first, earlier ones on request, and running ones folded live. */
export function useTurns(conversationId: string | undefined, wanted?: string) {
  const [state, setState] = useState<State>({ turns: [], more: conversationId ? undefined : false });
  const fail = (error: Error) => setState((old) => ({ ...old, error }));

  function reload() {
    if (!conversationId) return;
    call('conversations.turns', { conversationId, limit: PAGE }).then(
      (page) => setState((old) => withNewest(old, page)),
      fail,
    );
  }

  function loadEarlier(limit = PAGE) {
    const before = state.turns[0]?.id;
    if (!conversationId || !state.more) return;
    call('conversations.turns', { conversationId, before, limit }).then(
      ({ turns, more }) =>
        setState((old) => (old.turns[0]?.id === before ? { turns: [...turns, ...old.turns], more } : old)),
      fail,
    );
  }

  function change(turnId: string, next: (turn: Turn) => Turn) {
    setState((old) => ({ ...old, turns: old.turns.map((turn) => (turn.id === turnId ? next(turn) : turn)) }));
  }

  useNotice((notice) => {
    if (notice.kind === 'turn-started' && notice.turn.conversationId === conversationId)
      setState((old) => ({ ...old, turns: [...old.turns.filter(({ id }) => id !== notice.turn.id), notice.turn] }));
    if (notice.kind !== 'turn-event' || notice.conversationId !== conversationId) return;
    change(notice.turnId, (turn) => applyEvent(turn, notice.event));
    // A conversation opened in mid-turn has missed the first events.
    if (notice.event.type === 'end')
      call('conversations.turn', { id: notice.turnId }).then(
        (stored) => stored.ending && change(stored.id, () => stored),
        fail,
      );
  });

  // The command line can add turns too, and sends the window no notice.
  const refresh = useEffectEvent(reload);
  useEffect(() => {
    const onFocus = () => refresh();
    onFocus();
    window.addEventListener('focus', onFocus);
    return () => window.removeEventListener('focus', onFocus);
  }, []);

  const running = state.turns.some(({ ending }) => !ending);
  useEffect(() => {
    const timer = running ? setInterval(() => refresh(), LOOK_AGAIN_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);

  const searchedBackTo = wanted && !state.turns.some(({ id }) => id === wanted) && state.turns[0]?.id;
  const seek = useEffectEvent(() => loadEarlier(LONG_PAGE));
  useEffect(() => {
    if (searchedBackTo) seek();
  }, [searchedBackTo]);

  return { ...state, running, reload, loadEarlier: () => loadEarlier() };
}
