import type { ClientFile, Note } from '@shared/calls/clients';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { call, useCommand } from '../../desk';
import { Button, Card, ConfirmDialog, FaultMessage, IconButton, Muted, Section, TextArea, useToast } from '../../kit';
import { useKept } from '../../kit/useKept';
import { useFormats, useWords } from '../../words';
import styles from './Clients.module.css';
import words from './words.json';

interface NoteProps {
  clientId: string;
  note: Note;
}

function EditNote({ clientId, note, onClose }: NoteProps & { onClose(): void }) {
  const say = useWords(words);
  const [text, setText] = useState(note.text);
  const edit = useCommand('clients.editNote', { inline: true, onSuccess: onClose });
  return (
    <ConfirmDialog
      size="medium"
      title={say('editNote')}
      confirmLabel={say('save')}
      isDisabled={!text.trim()}
      onConfirm={() => edit.mutate({ clientId, id: note.id, text })}
      onClose={onClose}
    >
      <TextArea autoFocus hideLabel rows={8} label={say('note')} value={text} onChange={setText} />
      <FaultMessage fault={edit.error} />
    </ConfirmDialog>
  );
}

function NoteRow({ clientId, note }: NoteProps) {
  const [say, formats, toast] = [useWords(words), useFormats(), useToast()];
  const [editing, setEditing] = useState(false);
  const undo = () => call('clients.restoreNote', { clientId, note }).catch(toast.fault);
  const remove = useCommand('clients.removeNote', { onSuccess: () => toast.show(say('noteRemoved'), { undo }) });
  return (
    <div>
      <div className={styles.line}>
        <Muted className={styles.grow}>{formats.dateTime(note.savedAt)}</Muted>
        <IconButton small icon={Pencil} label={say('editNote')} onPress={() => setEditing(true)} />
        <IconButton
          small
          icon={Trash2}
          label={say('removeNote')}
          onPress={() => remove.mutate({ clientId, id: note.id })}
        />
      </div>
      <p className={styles.note}>{note.text}</p>
      {editing && <EditNote clientId={clientId} note={note} onClose={() => setEditing(false)} />}
    </div>
  );
}

export function Notes({ file: { client, notes } }: { file: ClientFile }) {
  const say = useWords(words);
  const [text, setText] = useKept(`note ${client.id}`, '');
  const save = useCommand('clients.save', { onSuccess: () => setText('') });
  return (
    <Section title={say('notes')}>
      <Card>
        <div className={styles.line}>
          <TextArea
            hideLabel
            rows={2}
            className={styles.grow}
            label={say('newNote')}
            placeholder={say('notePlaceholder')}
            value={text}
            onChange={setText}
          />
          <Button
            icon={Plus}
            isDisabled={!text.trim()}
            onPress={() => save.mutate({ clientId: client.id, write: { kind: 'note', text } })}
          >
            {say('addNote')}
          </Button>
        </div>
        {notes.map((note) => (
          <NoteRow key={note.id} clientId={client.id} note={note} />
        ))}
      </Card>
    </Section>
  );
}
