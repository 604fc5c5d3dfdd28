import type { Reply, Turn } from '@shared/turn';
import { Undo2 } from 'lucide-react';
import { Fragment } from 'react';
import { useCommand } from '../../desk';
import { Button, IconButton, Muted } from '../../kit';
import { useLanguage, useTerms, useWords } from '../../words';
import styles from './Inspector.module.css';
import { Part } from './parts';
import words from './words.json';

const NAMED_CHARACTERS = 40;

/** The draft with each removal struck through and numbered, then the rule behind each and a way to undo it. */
export function Draft({ turn, reply: { draft, gate } }: { turn: Turn; reply: Reply }) {
  const say = useWords(words);
  const term = useTerms();
  const language = useLanguage();
  const undo = useCommand('conversations.undoEdit');
  const isDisabled = !turn.ending || undo.isPending;

  let reached = 0;
  const edits = [...gate.edits.entries()]
    .sort(([, a], [, b]) => a.start - b.start)
    .map(([index, edit], place) => {
      const kept = draft.slice(reached, edit.start);
      const removed = draft.slice(Math.max(reached, edit.start), edit.end);
      reached = Math.max(reached, edit.end);
      return { ...edit, index, number: place + 1, kept, removed };
    });
  const undoAll = edits.length > 1 && (
    <Button small variant="link" isDisabled={isDisabled} onPress={() => undo.mutate({ turnId: turn.id })}>
      {say('undo-all')}
    </Button>
  );

  return (
    <Part title={say('draft')} action={undoAll}>
      <p className={styles.draft} data-phrases>
        {edits.map(({ index, number, kept, removed }) => (
          <Fragment key={index}>
            {kept}
            <del>{removed}</del>
            <sup>{number}</sup>
          </Fragment>
        ))}
        {draft.slice(reached)}
      </p>
      {edits.length === 0 && <Muted>{say('unedited')}</Muted>}
      <ol className={styles.edits}>
        {edits.map(({ index, number, removed, check, reason }) => (
          <li key={index}>
            <b>{number}</b>
            <p>
              {term(check)} <Muted>{reason[language]}</Muted>
            </p>
            <IconButton
              small
              icon={Undo2}
              label={say('undo-named', { text: removed.trim().slice(0, NAMED_CHARACTERS) })}
              isDisabled={isDisabled}
              onPress={() => undo.mutate({ turnId: turn.id, edit: index })}
            />
          </li>
        ))}
      </ol>
    </Part>
  );
}
