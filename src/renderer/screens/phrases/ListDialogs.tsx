import type { ListVersion } from '@shared/phrases';
import { useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import { Badge, Button, ConfirmDialog, Dialog, Loaded, Muted, Table, TextField } from '../../kit';
import { useFormats, useLanguage, useWords } from '../../words';
import styles from './Phrases.module.css';
import { useUndoToast } from './useChange';
import type { NamedList } from './useChoices';
import words from './words.json';

/** A version's summary, and under it what became of each phrase. */
function Changes({ summary, changes, changed }: ListVersion) {
  const say = useWords(words);
  const language = useLanguage();
  const lines = changes.map(({ before, after }) => {
    if (!before || !after) return say(after ? 'added' : 'removed', { text: (after ?? before)?.text ?? '' });
    const moved = (['scope', 'place', 'language'] as const).filter((field) => before[field] !== after[field]);
    const what = [
      before.text !== after.text && say('reworded', { text: before.text }),
      before.enabled !== after.enabled && say(after.enabled ? 'switched-on' : 'switched-off'),
      ...moved.map((field) => `${say(before[field])} → ${say(after[field])}`),
    ];
    return say('what-changed', { text: after.text, what: what.filter(Boolean).join(' · ') });
  });
  if (changed === 1 && summary.en.includes('“')) return lines[0];
  return (
    <>
      {summary[language]}
      <ul className={styles.changes}>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
        {changed > lines.length && <li>{say('and-more', { count: changed - lines.length })}</li>}
      </ul>
    </>
  );
}

export function VersionsDialog({ list, onClose }: { list: NamedList; onClose(): void }) {
  const say = useWords(words);
  const formats = useFormats();
  const offerUndo = useUndoToast();
  const versions = useDesk('phrases.versions', { listId: list.id });
  const restore = useCommand('phrases.restore', {
    onSuccess: (made, { version }) => offerUndo(say('restored', { version }), made),
  });
  const title = say('history-of', { name: list.label });

  return (
    <Dialog title={title} size="medium" onClose={onClose}>
      <Loaded query={versions}>
        {(rows) => (
          <Table
            label={title}
            rows={rows}
            rowKey={({ version }) => version}
            columns={[
              { title: say('version'), cell: ({ version }) => version },
              { title: say('change'), cell: (version) => <Changes {...version} /> },
              { title: say('when'), cell: ({ at }) => <Muted className={styles.nowrap}>{formats.dateTime(at)}</Muted> },
              {
                title: say('actions'),
                hideTitle: true,
                align: 'end',
                cell: ({ version }) =>
                  version === list.version ? (
                    <Badge tone="accent">{say('current')}</Badge>
                  ) : (
                    <Button small onPress={() => restore.mutate({ listId: list.id, version })}>
                      {say('restore')}
                    </Button>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

export function NewListDialog({ onMade, onClose }: { onMade(id: string): void; onClose(): void }) {
  const say = useWords(words);
  const [name, setName] = useState('');
  const add = useCommand('phrases.addList', {
    inline: true,
    onSuccess({ id }) {
      onMade(id);
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title={say('new-list-title')}
      confirmLabel={say('create')}
      isDisabled={!name.trim()}
      isPending={add.isPending}
      onConfirm={() => add.mutate({ name })}
      onClose={onClose}
    >
      <TextField autoFocus label={say('name')} maxLength={60} value={name} onChange={setName} error={add.error} />
    </ConfirmDialog>
  );
}

export function DeleteListDialog({ list, onGone, onClose }: { list: NamedList; onGone(): void; onClose(): void }) {
  const say = useWords(words);
  const remove = useCommand('phrases.removeList', {
    onSuccess() {
      onGone();
      onClose();
    },
  });
  return (
    <ConfirmDialog
      danger
      title={say('delete-list-title', { name: list.label })}
      confirmLabel={say('delete')}
      isPending={remove.isPending}
      onConfirm={() => remove.mutate({ id: list.id })}
      onClose={onClose}
    >
      <p>{say('delete-list-warning', { size: list.size })}</p>
    </ConfirmDialog>
  );
}
