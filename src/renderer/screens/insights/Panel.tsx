import type { ReactNode } from 'react';
import { Button, Muted } from '../../kit';
import { useWords } from '../../words';
import styles from './insights.module.css';
import words from './words.json';

interface Props {
  name: 'intents' | 'saved' | 'warnings' | 'steps' | 'satisfaction' | 'unanswered';
  isEmpty: boolean;
  onSee(): void;
  children: ReactNode;
}

/** One chart, and the way to the replies behind it. */
export function Panel({ name, isEmpty, onSee, children }: Props) {
  const say = useWords(words);
  return (
    <section aria-label={say(name)} className={styles.panel}>
      <div className={styles.panelHead}>
        <div>
          <h2>{say(name)}</h2>
          <Muted>{say(`${name}Help`)}</Muted>
        </div>
        {!isEmpty && (
          <Button small variant="quiet" aria-label={say('seeOf', { chart: say(name) })} onPress={onSee}>
            {say('see')}
          </Button>
        )}
      </div>
      {isEmpty ? <Muted className={styles.nothing}>{say('nothing')}</Muted> : children}
    </section>
  );
}
