import { reportOf } from '@shared/fault';
import { CircleAlert, X } from 'lucide-react';
import { createContext, type ReactNode, use, useMemo, useState } from 'react';
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { useLanguage, useWords } from '../words/language';
import { Button, IconButton } from './Button';
import styles from './Toasts.module.css';
import { WithCode } from './WithCode';
import words from './words.json';

interface Message {
  text: string;
  failed?: boolean;
  undo?(): void;
}

/** An action that shows a toast and then changes the screen means the toast for the new screen. */
const SAME_ACTION_MS = 100;

/** One toast shows at a time. A new one ends the last, but only covers a warning, which shows again after it. */
function openToasts() {
  const queue = new ToastQueue<Message>({ maxVisibleToasts: 1 });
  const warnings = new Set<string>();
  let passing: { key: string; shownAt: number } | undefined;
  const close = () => passing && queue.close(passing.key);
  return {
    queue,
    show(message: Message, timeout?: number): void {
      close();
      passing = { key: queue.add(message, { timeout }), shownAt: Date.now() };
    },
    warn(text: string): void {
      if (!warnings.has(text)) queue.add({ text, failed: true }, { onClose: () => warnings.delete(text) });
      warnings.add(text);
    },
    leave(): void {
      if (passing && Date.now() - passing.shownAt > SAME_ACTION_MS) close();
    },
  };
}

const ToastsContext = createContext<ReturnType<typeof openToasts> | undefined>(undefined);

export function useToast() {
  const toasts = use(ToastsContext);
  const language = useLanguage();
  return useMemo(
    () => ({
      show: (text: string, { undo }: Pick<Message, 'undo'> = {}) => toasts?.show({ text, undo }, undo ? 10_000 : 4_000),
      /** For an action that has no field to show its fault at. It stays until the user closes it or moves on. */
      fault: (error: unknown) => toasts?.show({ text: reportOf(error).wording[language], failed: true }),
      /** For what concerns no one screen. It stays until it is closed. */
      warning: (text: string) => toasts?.warn(text),
      /** The screen is changing. */
      leave: () => toasts?.leave(),
    }),
    [toasts, language],
  );
}

export function Toasts({ children }: { children: ReactNode }) {
  const say = useWords(words);
  const [toasts] = useState(openToasts);
  return (
    <ToastsContext value={toasts}>
      {children}
      <ToastRegion queue={toasts.queue} className={styles.region}>
        {({ toast }) => (
          <Toast toast={toast} className={styles.toast}>
            {toast.content.failed && <CircleAlert className={styles.failed} />}
            <ToastContent className={styles.text}>
              <Text slot="title">
                <WithCode text={toast.content.text} />
              </Text>
            </ToastContent>
            {toast.content.undo && (
              <Button small slot="close" aria-label={say('undo')} onPress={() => toast.content.undo?.()}>
                {say('undo')}
              </Button>
            )}
            <IconButton small slot="close" icon={X} label={say('close')} />
          </Toast>
        )}
      </ToastRegion>
    </ToastsContext>
  );
}
