import type { Imported } from '@shared/calls/library';
import { Button, Callout } from '../../kit';
import { useLanguage, useWords } from '../../words';
import styles from '../viewer/Viewer.module.css';
import words from '../viewer/words.json';

const MOST_NAMED = 200;

/** Names the files that an import passed by, each with the reason. */
export function SkippedFiles({ results, onDismiss }: { results: Imported[]; onDismiss(): void }) {
  const say = useWords(words);
  const language = useLanguage();
  const skipped = results.filter(({ status }) => status === 'skipped');
  if (!skipped.length) return null;
  return (
    <Callout
      actions={
        <Button small onPress={onDismiss}>
          {say('dismiss')}
        </Button>
      }
    >
      {say('skipped', { count: skipped.length })}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul tabIndex={0} className={styles.doubts}>
        {skipped.slice(0, MOST_NAMED).map(({ path, reason }) => (
          <li key={path} title={path}>
            <strong>{path.split(/[\\/]/).at(-1)}</strong> {reason?.[language]}
          </li>
        ))}
      </ul>
    </Callout>
  );
}
