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

const QueueContext = createContext<ToastQueue<Message> | undefined>(undefined);

export function useToast() {
  const queue = use(QueueContext);
  const language = useLanguage();
  return useMemo(
    () => ({
      show(text: string, { undo }: Pick<Message, 'undo'> = {}): void {
        queue?.add({ text, undo }, { timeout: undo ? 10_000 : 4_000 });
      },
      /** Stays until it is closed. */
      fault(error: unknown): void {
        const text = reportOf(error).wording[language];
        if (!queue?.visibleToasts.some(({ content }) => content.text === text)) queue?.add({ text, failed: true });
      },
    }),
    [queue, language],
  );
}

export function Toasts({ children }: { children: ReactNode }) {
  const say = useWords(words);
  const [queue] = useState(() => new ToastQueue<Message>({ maxVisibleToasts: 3 }));
  return (
    <QueueContext value={queue}>
      {children}
      <ToastRegion queue={queue} className={styles.region}>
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
    </QueueContext>
  );
}
