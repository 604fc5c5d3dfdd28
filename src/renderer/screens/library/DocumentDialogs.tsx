import type { ListedDocument } from '@shared/calls/library';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { ConfirmDialog, TextArea, TextField } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

interface Props {
  document: ListedDocument;
  clientId: string | null;
  onClose(): void;
}

export const needsPassword = ({ fault }: { fault?: { code: string } }) => fault?.code.startsWith('password-') === true;

export function PasswordDialog({ document, clientId, onClose }: Props) {
  const say = useWords(words);
  const [password, setPassword] = useState('');
  const read = useCommand('library.import', { onSuccess: ([result]) => result?.status !== 'failed' && onClose() });
  const wasWrong = read.isSuccess && read.variables.password === password;
  return (
    <ConfirmDialog
      title={say('passwordTitle', { name: document.name })}
      confirmLabel={say('open')}
      isDisabled={!password}
      isPending={read.isPending}
      onConfirm={() => read.mutate({ paths: [document.path ?? ''], clientId, password })}
      onClose={onClose}
    >
      <TextField
        autoFocus
        type="password"
        label={say('password')}
        description={say('passwordAbout')}
        error={wasWrong ? say('passwordWrong') : undefined}
        value={password}
        onChange={setPassword}
      />
    </ConfirmDialog>
  );
}

export function DateDialog({ document, onClose }: Omit<Props, 'clientId'>) {
  const say = useWords(words);
  const [date, setDate] = useState(document.effectiveFrom ?? '');
  const edit = useCommand('library.edit', { onSuccess: onClose });
  return (
    <ConfirmDialog
      title={say('setDate')}
      confirmLabel={say('save')}
      isPending={edit.isPending}
      onConfirm={() => edit.mutate({ id: document.id, effectiveFrom: date || null })}
      onClose={onClose}
    >
      <TextField
        autoFocus
        type="date"
        label={say('effectiveFrom')}
        description={say('dateAbout')}
        value={date}
        onChange={setDate}
      />
    </ConfirmDialog>
  );
}

export function RemoveDialog({ document: { id, name, path }, onClose }: Omit<Props, 'clientId'>) {
  const say = useWords(words);
  const remove = useCommand('library.remove', { onSuccess: onClose });
  return (
    <ConfirmDialog
      danger
      title={say('removeTitle', { name })}
      confirmLabel={say('remove')}
      isPending={remove.isPending}
      onConfirm={() => remove.mutate({ ids: [id] })}
      onClose={onClose}
    >
      <p>{say(path ? 'removeFile' : 'removeText')}</p>
    </ConfirmDialog>
  );
}

export function PasteDialog({ clientId, onClose }: Omit<Props, 'document'>) {
  const say = useWords(words);
  const [title, setTitle] = useState('');
  const [text, setText] = useState('');
  const add = useCommand('library.addText', { onSuccess: onClose });
  return (
    <ConfirmDialog
      size="medium"
      title={say('pasteText')}
      confirmLabel={say('add')}
      isDisabled={!title.trim() || !text.trim()}
      isPending={add.isPending}
      onConfirm={() => add.mutate({ title, text, clientId })}
      onClose={onClose}
    >
      <TextField autoFocus label={say('title')} maxLength={200} value={title} onChange={setTitle} />
      <TextArea label={say('text')} rows={10} value={text} onChange={setText} />
    </ConfirmDialog>
  );
}
