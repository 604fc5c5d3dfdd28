import commandWords from '@resources/messages/commands.json';
import { useState } from 'react';
import { useCommand } from '../desk';
import { ConfirmDialog, FaultMessage, TextField } from '../kit';
import { useNavigation } from '../navigation';
import { useWords } from '../words';
import words from './words.json';

export function NewClientDialog({ onClose }: { onClose(): void }) {
  const say = useWords(words);
  const sayCommand = useWords(commandWords);
  const { go } = useNavigation();
  const [name, setName] = useState('');
  const open = useCommand('clients.open', {
    inline: true,
    onSuccess: ({ id }) => go({ screen: 'client', clientId: id }),
  });
  return (
    <ConfirmDialog
      title={sayCommand('new-client')}
      confirmLabel={say('add')}
      isDisabled={!name.trim()}
      isPending={open.isPending}
      onConfirm={() => open.mutate({ name })}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={say('client-name')}
        description={say('client-help')}
        maxLength={200}
        value={name}
        onChange={setName}
      />
      <FaultMessage fault={open.error} />
    </ConfirmDialog>
  );
}
