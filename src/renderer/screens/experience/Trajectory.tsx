import messages from '@resources/messages/experience.json';
import type { Move } from '@shared/calls/experience';
import { withoutMarks } from '@shared/citations';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Disclosure, Loaded, Muted } from '../../kit';
import { argumentsIn, useActionNames, useLanguage, useWords } from '../../words';
import styles from './Experience.module.css';
import words from './words.json';

const parts = ['plan', 'observation', 'reflection'] as const;
/** Briefdesk's own words in a trajectory, which are stored in the language of its task. */
const FIXED = (['went-well', 'found-nothing', 'went-badly', 'answer', 'passed-checks', 'not-answered'] as const).map(
  (key) => messages[key],
);

function MoveItem({ move }: { move: Move }) {
  const say = useWords(words);
  const language = useLanguage();
  const { ofAction, inProse } = useActionNames();
  const other = language === 'en' ? 'zh' : 'en';
  const translated = (text: string) =>
    FIXED.reduce((so, fixed) => (so.startsWith(fixed[other]) ? so.replace(fixed[other], fixed[language]) : so), text);
  const { name, subject } = ofAction(translated(move.action));
  const plain = (text: string) => withoutMarks(inProse(argumentsIn(text))).replaceAll('**', '');
  return (
    <li>
      <b>{name}</b> {subject}
      {parts.map(
        (part) =>
          move[part] && (
            <p key={part}>
              <Muted>{say(part)}</Muted> {plain(part === 'reflection' ? translated(move[part]) : move[part])}
            </p>
          ),
      )}
    </li>
  );
}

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
              <MoveItem key={position} move={move} />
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
