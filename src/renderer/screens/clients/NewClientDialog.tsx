import commandWords from '@resources/messages/commands.json';
import type { Client } from '@shared/calls/clients';
import { useState } from 'react';
import { call, useCommand } from '../../desk';
import { Button, Callout, ConfirmDialog, FaultMessage, TextField, useToast } from '../../kit';
import { useNavigation } from '../../navigation';
import { useWords } from '../../words';
import styles from './Clients.module.css';
import words from './words.json';

export function NewClientDialog({ onClose }: { onClose(): void }) {
  const [say, sayCommand, toast] = [useWords(words), useWords(commandWords), useToast()];
  const { go } = useNavigation();
  const [name, setName] = useState('');
  const [fileNumber, setFileNumber] = useState('');
  const [alike, setAlike] = useState<Client[]>([]);
  const open = ({ id }: Client) => go({ screen: 'client', clientId: id });
  const add = useCommand('clients.add', { inline: true, onSuccess: open });
  const addNow = () => add.mutate({ name, fileNumber: fileNumber.trim() || undefined });

  async function addUnlessAlike(): Promise<void> {
    const found = await call('clients.alike', { name });
    setAlike(found);
    if (found.length === 0) addNow();
  }

  return (
    <ConfirmDialog
      title={sayCommand('new-client')}
      confirmLabel={say('addClient')}
      // A second Enter must not answer the question unread.
      isDisabled={!name.trim() || alike.length > 0}
      isPending={add.isPending}
      onConfirm={() => addUnlessAlike().catch(toast.fault)}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={say('name')}
        description={say('newClientHelp')}
        maxLength={200}
        value={name}
        onChange={(typed) => {
          setName(typed);
          setAlike([]);
        }}
      />
      <TextField
        label={say('fileNumber')}
        placeholder={say('nextNumber')}
        maxLength={40}
        value={fileNumber}
        onChange={setFileNumber}
      />
      {alike.length > 0 && (
        <Callout tone="warn">
          <p role="alert">{say('alreadyOnFile')}</p>
          <div className={styles.answers}>
            {alike.map((client) => (
              <Button key={client.id} small onPress={() => open(client)}>
                {say('openFile', { name: client.name, fileNumber: client.fileNumber })}
              </Button>
            ))}
            <Button small onPress={addNow}>
              {say('someoneElse')}
            </Button>
          </div>
        </Callout>
      )}
      <FaultMessage fault={add.error} />
    </ConfirmDialog>
  );
}
