import { BACKUP_EXTENSION } from '@shared/calls/backups';
import { reportOf } from '@shared/fault';
import { useState } from 'react';
import { call, useCommand } from '../../desk';
import { Button, ConfirmDialog, FaultMessage, TextField, useToast } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

export function BackupDialog({ onClose }: { onClose(): void }) {
  const say = useWords(words);
  const toast = useToast();
  const [passphrase, setPassphrase] = useState('');
  const [again, setAgain] = useState('');
  const write = useCommand('backups.write', {
    inline: true,
    onSuccess({ clients, conversations, documents }) {
      toast.show(say('backedUp', { clients, conversations, documents }));
      onClose();
    },
  });

  async function save(): Promise<void> {
    // Canada writes dates as ISO does, and this one is in the user's time zone.
    const name = `Briefdesk ${new Date().toLocaleDateString('en-CA')}.${BACKUP_EXTENSION}`;
    const path = await call('desktop.chooseSavePath', { name, extensions: [BACKUP_EXTENSION] });
    if (path) write.mutate({ path, passphrase: passphrase || undefined });
  }

  return (
    <ConfirmDialog
      title={say('toFile')}
      confirmLabel={say('save')}
      onConfirm={() => save().catch(toast.fault)}
      onClose={() => write.isPending || onClose()}
      isPending={write.isPending}
      isDisabled={passphrase !== '' && passphrase !== again}
    >
      <TextField
        label={say('optionalPassphrase')}
        description={say('passphraseHelp')}
        type="password"
        autoFocus
        value={passphrase}
        onChange={setPassphrase}
      />
      {passphrase && (
        <TextField
          label={say('passphraseAgain')}
          error={passphrase.startsWith(again) ? undefined : say('mismatch')}
          type="password"
          value={again}
          onChange={setAgain}
        />
      )}
      <FaultMessage fault={write.error}>
        {write.error && reportOf(write.error).code.startsWith('replaces-') && (
          <Button small onPress={() => write.mutate({ ...write.variables, replace: true })}>
            {say('replaceAnyway')}
          </Button>
        )}
      </FaultMessage>
    </ConfirmDialog>
  );
}
