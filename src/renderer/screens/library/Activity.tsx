import type { ComponentProps } from 'react';
import { useCommand, useProgress } from '../../desk';
import { Button, ProgressBar } from '../../kit';
import { useWords } from '../../words';
import styles from './Library.module.css';
import words from './words.json';

export function Job({ onStop, ...progress }: ComponentProps<typeof ProgressBar> & { onStop?(): void }) {
  const say = useWords(words);
  return (
    <div className={styles.job}>
      <ProgressBar {...progress} />
      {onStop && (
        <Button small onPress={onStop}>
          {say('stop')}
        </Button>
      )}
    </div>
  );
}

/** The reading or embedding that is under way. */
export function Activity() {
  const say = useWords(words);
  const reading = useProgress('import');
  const embedding = useProgress('embed');
  const cancel = useCommand('library.cancelImport');
  const job = reading ?? embedding;
  if (!job) return null;
  const { done, total, label = '' } = job;
  return (
    <Job
      label={reading ? say('reading', { name: label }) : say('embedding')}
      done={done}
      total={total}
      detail={say('ofTotal', { done, total })}
      onStop={reading && (() => cancel.mutate())}
    />
  );
}
