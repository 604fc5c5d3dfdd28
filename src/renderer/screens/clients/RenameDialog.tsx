import type { Client } from '@shared/calls/clients';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { ConfirmDialog, FaultMessage, TextField } from '../../kit';
import { useWords } from '../../words';
import words from './words.json';

export function RenameDialog({ client, onClose }: { client: Client; onClose(): void }) {
  const say = useWords(words);
  const [name, setName] = useState(client.name);
  const update = useCommand('clients.update', { inline: true, onSuccess: onClose });
  return (
    <ConfirmDialog
      title={say('rename')}
      confirmLabel={say('save')}
      isDisabled={!name.trim()}
      isPending={update.isPending}
      onConfirm={() => update.mutate({ id: client.id, name })}
      onClose={onClose}
    >
      <TextField autoFocus label={say('name')} maxLength={200} value={name} onChange={setName} />
      <FaultMessage fault={update.error} />
    </ConfirmDialog>
  );
}
