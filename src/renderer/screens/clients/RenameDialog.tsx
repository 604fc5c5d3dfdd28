import type { Client } from '@shared/calls/clients';
import { reportOf } from '@shared/fault';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { Button, ConfirmDialog, FaultMessage, TextField } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

export function RenameDialog({ client, onClose }: { client: Client; onClose(): void }) {
  const say = useWords(words);
  const [name, setName] = useState(client.name);
  const [fileNumber, setFileNumber] = useState(client.fileNumber);
  const update = useCommand('clients.update', { inline: true, onSuccess: onClose });
  const save = (namesake: boolean) => update.mutate({ id: client.id, name, fileNumber, namesake });
  return (
    <ConfirmDialog
      title={say('rename')}
      confirmLabel={say('save')}
      isDisabled={!name.trim() || !fileNumber.trim()}
      isPending={update.isPending}
      onConfirm={() => save(false)}
      onClose={onClose}
    >
      <TextField autoFocus label={say('name')} maxLength={200} value={name} onChange={setName} />
      <TextField label={say('fileNumber')} maxLength={40} value={fileNumber} onChange={setFileNumber} />
      <FaultMessage fault={update.error}>
        {update.error && reportOf(update.error).code === 'name-taken' && (
          <Button small onPress={() => save(true)}>
            {say('twoPeople')}
          </Button>
        )}
      </FaultMessage>
    </ConfirmDialog>
  );
}
