import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

const NEAR_END = 48;

/** Keeps a scroller at its end as it grows, until the user scrolls up to read. */
export function useFollowing(scroller: RefObject<HTMLElement | null>) {
  const [following, setFollowing] = useState(true);
  const state = useRef({ following: true, top: 0 });

  function follow(next: boolean) {
    state.current.following = next;
    setFollowing(next);
    if (next) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const onScroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = element;
      const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_END;
      if (atEnd || scrollTop < state.current.top) state.current.following = atEnd;
      state.current.top = scrollTop;
      setFollowing(state.current.following);
    };
    const sizes = new ResizeObserver(() => state.current.following && element.scrollTo({ top: element.scrollHeight }));
    for (const watched of [element, ...element.children]) sizes.observe(watched);
    element.addEventListener('scroll', onScroll, { passive: true });
    return () => {
      sizes.disconnect();
      element.removeEventListener('scroll', onScroll);
    };
  }, [scroller]);

  return { following, follow };
}
