import type { PhraseChange } from '@shared/phrases';
import { useDesk } from '../../desk';
import { Loaded, Muted, Stack } from '../../kit';
import { useWords } from '../../words';
import styles from './Phrases.module.css';
import { Stretches } from './Stretches';
import words from './words.json';

/** Which past replies a change would have made differently, and how. */
export function Replay({ change }: { change: PhraseChange }) {
  const say = useWords(words);
  const replay = useDesk('phrases.replay', change, { keepPrevious: true });
  return (
    <section aria-label={say('replay')}>
      <Loaded query={replay}>
        {({ examined, changed, replies }) => (
          <Stack>
            <p role="status">
              {examined ? say('replay-count', { changed, examined }) : <Muted>{say('replay-none')}</Muted>}{' '}
              {changed > 0 && <Muted>{say('replay-key')}</Muted>}
            </p>
            {replies.map(({ turnId, question, stretches }) => (
              <div key={turnId}>
                <p className={styles.question}>{question}</p>
                <Stretches stretches={stretches} />
              </div>
            ))}
          </Stack>
        )}
      </Loaded>
    </section>
  );
}
