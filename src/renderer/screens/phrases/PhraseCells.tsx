import type { Phrase, PhraseRule } from '@shared/phrases';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { classes, IconButton, Row, TextField } from '../../kit';
import { useWords } from '../../words';
import styles from './Phrases.module.css';
import { useChange } from './useChange';
import words from './words.json';

export const changeOf = (phrase: Phrase, fields: Partial<PhraseRule>) => ({
  id: phrase.id,
  listId: phrase.listId,
  rule: { ...phrase, ...fields },
});

/** A phrase's words, which a click turns into a field. Enter or leaving it saves, and Escape does not. */
export function Wording({ phrase }: { phrase: Phrase }) {
  const say = useWords(words);
  const [text, setText] = useState<string>();
  const [refocus, setRefocus] = useState(false);
  const close = () => setText(undefined);
  const save = useChange({ inline: true, onDone: close });
  const label = say('reword-named', { text: phrase.text });

  if (text === undefined) {
    return (
      <button
        type="button"
        ref={(button) => {
          if (!refocus || !button) return;
          button.focus();
          setRefocus(false);
        }}
        lang={phrase.language}
        aria-label={label}
        className={classes(styles.wording, !phrase.enabled && styles.off)}
        onClick={() => setText(phrase.text)}
      >
        {phrase.text}
      </button>
    );
  }
  const finish = () => (text === phrase.text ? close() : save.isPending || save.mutate(changeOf(phrase, { text })));
  return (
    <TextField
      autoFocus
      hideLabel
      label={label}
      value={text}
      error={save.variables?.rule?.text === text ? save.error : null}
      onChange={setText}
      onBlur={() => refocus || finish()}
      onKeyDown={({ key, nativeEvent }) => {
        if (nativeEvent.isComposing) return;
        setRefocus(key === 'Enter' || key === 'Escape');
        if (key === 'Enter') finish();
        if (key === 'Escape') close();
      }}
    />
  );
}

interface ActionsProps {
  phrase: Phrase;
  onEdit(): void;
  onRemove(): void;
}

export function RowActions({ phrase: { id, listId, text }, onEdit, onRemove }: ActionsProps) {
  const say = useWords(words);
  const remove = useChange({ text, onDone: onRemove });
  return (
    <Row className={styles.nowrap}>
      <IconButton small icon={Pencil} label={say('edit-named', { text })} onPress={onEdit} />
      <IconButton
        small
        icon={Trash2}
        label={say('remove-named', { text })}
        onPress={() => remove.mutate({ id, listId })}
      />
    </Row>
  );
}
