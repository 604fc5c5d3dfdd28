import type { Phrase } from '@shared/phrases';
import { useState } from 'react';
import { Muted, Select, Switch, Table } from '../../kit';
import { useFormats, useWords } from '../../words';
import { changeOf, RowActions, Wording } from './PhraseCells';
import { PhraseDialog } from './PhraseDialog';
import styles from './Phrases.module.css';
import { useChange } from './useChange';
import { useChoices, useLists } from './useChoices';
import words from './words.json';

export function PhraseTable({ phrases }: { phrases: Phrase[] }) {
  const say = useWords(words);
  const formats = useFormats();
  const { scopes, places } = useChoices();
  const lists = useLists();
  const { mutate } = useChange();
  const [editing, setEditing] = useState<Phrase>();
  const inPlace = { hideLabel: true, className: styles.inPlace };

  return (
    <>
      <Table
        label={say('title')}
        rows={phrases}
        rowKey={({ id }) => id}
        columns={[
          {
            title: say('on'),
            width: 48,
            cell: (phrase) => (
              <Switch
                hideLabel
                label={say('use-named', { text: phrase.text })}
                isSelected={phrase.enabled}
                onChange={(enabled) => mutate(changeOf(phrase, { enabled }))}
              />
            ),
          },
          { title: say('phrase'), cell: (phrase) => <Wording phrase={phrase} /> },
          {
            title: say('scope'),
            width: 130,
            cell: (phrase) => (
              <Select
                {...inPlace}
                label={say('scope')}
                options={scopes}
                value={phrase.scope}
                onChange={(scope) => mutate(changeOf(phrase, { scope }))}
              />
            ),
          },
          {
            title: say('place'),
            width: 116,
            cell: (phrase) => (
              <Select
                {...inPlace}
                label={say('place')}
                options={places}
                value={phrase.place}
                onChange={(place) => mutate(changeOf(phrase, { place }))}
              />
            ),
          },
          {
            title: say('list'),
            width: 100,
            cell: ({ listId }) => (
              <Muted className={styles.nowrap}>{lists.find(({ id }) => id === listId)?.label}</Muted>
            ),
          },
          {
            title: say('fired'),
            width: 56,
            align: 'end',
            cell: ({ fired }) => (fired ? formats.number(fired) : <Muted>0</Muted>),
          },
          {
            title: say('actions'),
            hideTitle: true,
            width: 72,
            cell: (phrase) => <RowActions phrase={phrase} onEdit={() => setEditing(phrase)} />,
          },
        ]}
      />
      {editing && <PhraseDialog phrase={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
