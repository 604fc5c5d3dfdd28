import type { Client, Erasure } from '@shared/calls/clients';
import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { Button, Callout, ConfirmDialog, EmptyState, FaultMessage, Muted, Screen, TextField } from '../../kit';
import { useNavigation } from '../../navigation';
import { useWords } from '../../words';
import styles from './Clients.module.css';
import words from './words.json';

interface Props {
  client: Client;
  onClose(): void;
  onErased(erasure: Erasure): void;
}

export function EraseDialog({ client: { id, name }, onClose, onErased }: Props) {
  const say = useWords(words);
  const [typed, setTyped] = useState('');
  const erase = useCommand('clients.erase', { inline: true, onSuccess: onErased });
  const confirmed = typed.trim().localeCompare(name, undefined, { sensitivity: 'base' }) === 0;
  return (
    <ConfirmDialog
      danger
      title={say('eraseTitle')}
      confirmLabel={say('erase')}
      isDisabled={!confirmed}
      isPending={erase.isPending}
      onConfirm={() => erase.mutate({ id })}
      onClose={() => !erase.isPending && onClose()}
    >
      <p>{say('eraseHelp')}</p>
      <Muted>{say('eraseBeyond')}</Muted>
      <TextField autoFocus label={say('eraseConfirm', { name })} value={typed} onChange={setTyped} />
      <FaultMessage fault={erase.error} />
    </ConfirmDialog>
  );
}

export function ErasureReport({ erasure: { client, stillNamedIn } }: { erasure: Erasure }) {
  const say = useWords(words);
  const { go } = useNavigation();
  const remaining = [...stillNamedIn.documents, ...stillNamedIn.clients.map((name) => say('fileOf', { name }))];
  const done = (
    <Button autoFocus onPress={() => go({ screen: 'conversation' })}>
      {say('done')}
    </Button>
  );
  return (
    <Screen title={say('file')}>
      <EmptyState icon={ShieldCheck} title={say('erased', { name: client })} actions={done}>
        {say('eraseBeyond')}
      </EmptyState>
      {remaining.length > 0 && (
        <Callout tone="warn">
          {say('stillNamed')}
          <ul className={styles.remaining}>
            {remaining.map((place) => (
              <li key={place}>{place}</li>
            ))}
          </ul>
        </Callout>
      )}
    </Screen>
  );
}
