import { useState } from 'react';
import { useDesk } from '../../desk';
import { Disclosure, Loaded, Muted } from '../../kit';
import { useWords } from '../../words';
import styles from './Experience.module.css';
import words from './words.json';

const parts = ['plan', 'observation', 'reflection'] as const;

function Moves({ id }: { id: string }) {
  const say = useWords(words);
  return (
    <Loaded query={useDesk('experience.trajectory', { id })}>
      {(moves) =>
        moves.length === 0 ? (
          <Muted>{say('noSteps')}</Muted>
        ) : (
          <ol className={styles.moves}>
            {[...moves.entries()].map(([position, move]) => (
              <li key={position}>
                <code>{move.action}</code>
                {parts
                  .filter((part) => move[part])
                  .map((part) => (
                    <p key={part}>
                      <Muted>{say(part)}</Muted> {move[part]}
                    </p>
                  ))}
              </li>
            ))}
          </ol>
        )
      }
    </Loaded>
  );
}

export function Trajectory({ id }: { id: string }) {
  const say = useWords(words);
  const [opened, setOpened] = useState(false);
  return (
    <Disclosure title={say('steps')} onOpen={() => setOpened(true)}>
      {opened && <Moves id={id} />}
    </Disclosure>
  );
}
