import type { Phrase } from '@shared/phrases';
import { useState } from 'react';
import { Button, Checkbox, Muted, Select, Switch, Table } from '../../kit';
import { useFormats, useLanguage, useWords } from '../../words';
import { FiredDialog } from './FiredDialog';
import { changeOf, RowActions, Wording } from './PhraseCells';
import { PhraseDialog } from './PhraseDialog';
import styles from './Phrases.module.css';
import { useChange } from './useChange';
import { useChoices, useLists } from './useChoices';
import words from './words.json';

interface Props {
  phrases: Phrase[];
  selected: ReadonlySet<string>;
  onSelect(ids: string[], isSelected: boolean): void;
  /** A phrase was switched off or removed. */
  onSilenced(phrase: Phrase): void;
}

export function PhraseTable({ phrases, selected, onSelect, onSilenced }: Props) {
  const language = useLanguage();
  const say = useWords(words);
  const formats = useFormats();
  const { scopes, places } = useChoices();
  const lists = useLists();
  const { mutate } = useChange();
  const [editing, setEditing] = useState<Phrase>();
  const [fired, showFired] = useState<Phrase>();
  const inPlace = { hideLabel: true, className: styles.inPlace };

  return (
    <>
      <Table
        label={say('title')}
        rows={phrases}
        rowKey={({ id }) => id}
        columns={[
          {
            title: say('select'),
            width: 28,
            head: (
              <Checkbox
                hideLabel
                label={say('select-shown')}
                isSelected={phrases.every(({ id }) => selected.has(id))}
                onChange={(on) =>
                  onSelect(
                    phrases.map(({ id }) => id),
                    on,
                  )
                }
              />
            ),
            cell: ({ id, text }) => (
              <Checkbox
                hideLabel
                label={say('select-named', { text })}
                isSelected={selected.has(id)}
                onChange={(on) => onSelect([id], on)}
              />
            ),
          },
          {
            title: say('on'),
            width: 48,
            cell: (phrase) => (
              <Switch
                hideLabel
                label={say('use-named', { text: phrase.text })}
                isSelected={phrase.enabled}
                onChange={(enabled) =>
                  mutate(changeOf(phrase, { enabled }), { onSuccess: () => enabled || onSilenced(phrase) })
                }
              />
            ),
          },
          {
            title: say('phrase'),
            cell: (phrase) => (
              <>
                <Wording phrase={phrase} />
                {phrase.danger && (
                  <p className={styles.danger}>{say('not-applied', { why: phrase.danger[language] })}</p>
                )}
              </>
            ),
          },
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
            cell: (phrase) =>
              phrase.fired ? (
                <Button
                  small
                  variant="link"
                  aria-label={say('fired-named', { text: phrase.text, count: phrase.fired })}
                  onPress={() => showFired(phrase)}
                >
                  {formats.number(phrase.fired)}
                </Button>
              ) : (
                <Muted>0</Muted>
              ),
          },
          {
            title: say('actions'),
            hideTitle: true,
            width: 72,
            cell: (phrase) => (
              <RowActions phrase={phrase} onEdit={() => setEditing(phrase)} onRemove={() => onSilenced(phrase)} />
            ),
          },
        ]}
      />
      {fired && <FiredDialog phrase={fired} onClose={() => showFired(undefined)} />}
      {editing && <PhraseDialog phrase={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
