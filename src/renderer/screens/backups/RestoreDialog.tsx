import { useState } from 'react';
import { type Output, useCommand, useProgress } from '../../desk';
import { ConfirmDialog, FaultMessage, Muted, ProgressBar, TextField, useToast } from '../../kit';
import { useFormats, useWords } from '../../words';
import words from './words.json';

export type ChosenBackup = Output<'backups.about'> & { path: string };

const steps = ['verifying', 'keeping', 'replacing'] as const;

interface Props {
  backup: ChosenBackup;
  onRestored?(): void;
  onClose(): void;
}

export function RestoreDialog({ backup, onRestored, onClose }: Props) {
  const say = useWords(words);
  const toast = useToast();
  const { dateTime } = useFormats();
  const [passphrase, setPassphrase] = useState('');
  const progress = useProgress('restore');
  const restore = useCommand('backups.restore', {
    inline: true,
    onSuccess({ clients, conversations, documents }) {
      toast.show(say('restored', { clients, conversations, documents }));
      onRestored?.();
      onClose();
    },
  });

  return (
    <ConfirmDialog
      title={say('restoreTitle')}
      confirmLabel={say('restore')}
      danger
      onConfirm={() => restore.mutate({ path: backup.path, passphrase: passphrase || undefined })}
      onClose={() => restore.isPending || onClose()}
      isPending={restore.isPending}
      isDisabled={backup.encrypted && !passphrase}
    >
      <p>{say('restoreWarning', { date: dateTime(backup.madeAt) })}</p>
      <Muted>{say('restoreComfort')}</Muted>
      {backup.encrypted && (
        <TextField label={say('passphrase')} type="password" autoFocus value={passphrase} onChange={setPassphrase} />
      )}
      {progress && (
        <ProgressBar label={say(steps[progress.done] ?? 'replacing')} done={progress.done} total={progress.total} />
      )}
      <FaultMessage fault={restore.error} />
    </ConfirmDialog>
  );
}
