import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { call } from '../../desk';
import { useToast } from '../../kit';

const KEEP_EVERY_MS = 300;

/** The composer's text. The desk keeps it as it is typed, so that it survives a restart or a crash. */
export function useUnsent(conversationId: string | null) {
  const toast = useToast();
  const [text, setText] = useState<string>();
  const unkept = useRef<string>(undefined);
  const latest = useRef('');
  useEffect(() => {
    latest.current = text ?? '';
  });

  function keep() {
    if (unkept.current === undefined) return;
    call('conversations.typing', { conversationId, text: unkept.current }).catch(toast.fault);
    unkept.current = undefined;
  }

  const keepNow = useEffectEvent(keep);
  useEffect(() => {
    // Whatever the user has begun to type in the meantime comes after it. Without the old text, typing still works.
    let open = true;
    call('conversations.unsent', { conversationId }).then(
      (kept) => open && setText((typed = '') => (typed.startsWith(kept) ? typed : kept + typed)),
      () => {},
    );
    const onLeave = () => keepNow();
    window.addEventListener('beforeunload', onLeave);
    return () => {
      open = false;
      window.removeEventListener('beforeunload', onLeave);
      onLeave();
    };
  }, [conversationId]);

  function change(next: string) {
    if (unkept.current === undefined) setTimeout(keep, KEEP_EVERY_MS);
    unkept.current = next;
    setText(next);
  }

  return {
    text: text ?? '',
    change,
    /** Lets go of text that has been sent, but not of what was typed while it went. */
    release(sent: string) {
      const now = latest.current;
      change(now.startsWith(sent) ? now.slice(sent.length) : now);
      keep();
    },
  };
}
