import type { Reply, Turn } from '@shared/turn';
import { Redo2, Undo2 } from 'lucide-react';
import { Fragment, useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import { Button, Muted, Row } from '../../kit';
import { useFormats, useLanguage, useWords } from '../../words';
import { PhraseDialog } from '../phrases/PhraseDialog';
import { StillRemoved } from '../phrases/StillRemoved';
import styles from './Inspector.module.css';
import { brief, Part } from './parts';
import words from './words.json';

/** The rule behind a removal, as a link to the phrase while there still is one. */
function PhraseLink({ id, label, draft, removed }: { id: string; label: string; draft: string; removed: string }) {
  const say = useWords(words);
  const [open, setOpen] = useState(false);
  const { data: phrase, isPending } = useDesk('phrases.one', { id });
  if (!phrase) return <Muted>{isPending ? label : say('phrase-gone', { label })}</Muted>;
  return (
    <>
      <Row>
        <Button small variant="link" onPress={() => setOpen(true)}>
          {label}
        </Button>
        {!phrase.enabled && <Muted>{say('phrase-off')}</Muted>}
      </Row>
      {!phrase.enabled && <StillRemoved texts={[removed]} />}
      {open && <PhraseDialog phrase={phrase} tryOn={draft} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The draft with each removal struck through and each that was put back underlined, then the rule behind each. */
export function Draft({ turn, reply: { draft, gate, restored = [] } }: { turn: Turn; reply: Reply }) {
  const say = useWords(words);
  const language = useLanguage();
  const { dateTime } = useFormats();
  const undo = useCommand('conversations.undoEdit');
  const redo = useCommand('conversations.redoEdit');
  const isDisabled = !turn.ending || undo.isPending || redo.isPending;
  const turnId = turn.id;

  let reached = 0;
  const changes = [
    ...gate.edits.map((edit, index) => ({ ...edit, at: undefined, index, isBack: false })),
    ...restored.map((edit, index) => ({ ...edit, index, isBack: true })),
  ]
    .sort((a, b) => a.start - b.start)
    .map((change, place) => {
      const kept = draft.slice(reached, change.start);
      const text = draft.slice(Math.max(reached, change.start), change.end);
      reached = Math.max(reached, change.end);
      return { ...change, number: place + 1, kept, text };
    });
  if (changes.length === 0) return null;
  const undoAll = gate.edits.filter(({ check }) => check !== 'claims').length > 1 && (
    <Button small variant="link" isDisabled={isDisabled} onPress={() => undo.mutate({ turnId })}>
      {say('undo-all')}
    </Button>
  );

  return (
    <Part title={say('draft')} action={undoAll}>
      <p className={styles.draft} data-phrases>
        {changes.map(({ number, kept, text, isBack }) => (
          <Fragment key={number}>
            {kept}
            {isBack ? <ins>{text}</ins> : <del>{text}</del>}
            <sup>{number}</sup>
          </Fragment>
        ))}
        {draft.slice(reached)}
      </p>
      <ol className={styles.edits}>
        {changes.map(({ index, number, text, reason, phraseId, isBack, at, check }) => (
          <li key={number}>
            <b>{number}</b>
            <div>
              {reason &&
                (phraseId ? (
                  <PhraseLink id={phraseId} label={reason[language]} draft={draft} removed={text} />
                ) : (
                  <p>{reason[language]}</p>
                ))}
              {isBack && <Muted>{at ? say('put-back-at', { time: dateTime(at) }) : say('put-back-once')}</Muted>}
            </div>
            {/* A citation is earned, so one that was not cannot be put back. */}
            {check !== 'claims' && (
              <Button
                small
                icon={isBack ? Redo2 : Undo2}
                aria-label={say(isBack ? 'redo-named' : 'undo-named', { text: brief(text, 40) })}
                isDisabled={isDisabled}
                onPress={() =>
                  isBack ? redo.mutate({ turnId, restored: index }) : undo.mutate({ turnId, edit: index })
                }
              >
                {say(isBack ? 'redo' : 'undo')}
              </Button>
            )}
          </li>
        ))}
      </ol>
    </Part>
  );
}
