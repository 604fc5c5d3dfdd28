import { useEffect, useState } from 'react';
import { useDesk } from '../../desk';
import { Card, Loaded, Muted, Section } from '../../kit';
import { useNavigation } from '../../navigation';
import { useWords } from '../../words';
import styles from './Library.module.css';
import { StandingBadge } from './StandingBadge';
import words from './words.json';

const TYPING_PAUSE_MS = 200;

/** What a question in these words would find. */
export function FoundPassages({
  text,
  clientId,
  sayIfNone,
}: {
  text: string;
  clientId: string | null;
  sayIfNone: boolean;
}) {
  const say = useWords(words);
  const { openSource } = useNavigation();
  const [settled, setSettled] = useState('');
  const found = useDesk('library.search', { text: settled, clientId }, { enabled: settled !== '', keepPrevious: true });
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return (
    <Loaded query={found}>
      {({ hits, relevant }) =>
        hits.length === 0 ? (
          sayIfNone && <Muted>{say('nothingFound', { text: settled })}</Muted>
        ) : (
          <Section title={say('passagesFound')} description={relevant ? undefined : say('nothingRelevant')}>
            <Card>
              {hits.map((hit) => (
                <button
                  key={hit.passageId}
                  type="button"
                  className={styles.hit}
                  onClick={() => openSource({ ...hit, number: 0, origin: 'library', quote: hit.text })}
                >
                  <span>
                    <strong>{hit.document}</strong>
                    <Muted>{hit.location}</Muted>
                    <StandingBadge standing={hit.standing} />
                  </span>
                  <span>{hit.text}</span>
                </button>
              ))}
            </Card>
          </Section>
        )
      }
    </Loaded>
  );
}
