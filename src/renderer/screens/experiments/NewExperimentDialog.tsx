import type { Plan } from '@shared/calls/learning';
import type { Setup } from '@shared/setup';
import { useState } from 'react';
import { type Output, useCommand } from '../../desk';
import { ConfirmDialog, FaultMessage, Muted, Segmented, TextField } from '../../kit';
import { useWords } from '../../words';
import { ArmFields } from './ArmFields';
import words from './words.json';

const KINDS = ['side-by-side', 'assigned'] as const;

const reveal = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

export function NewExperimentDialog({ setup, lists, onClose }: Output<'learning.setup'> & { onClose(): void }) {
  const say = useWords(words);
  const usual: Setup = { ...setup, lists: lists.filter(({ inForce }) => inForce).map(({ id }) => id) };
  const [name, setName] = useState('');
  const [kind, setKind] = useState<Plan['kind']>('side-by-side');
  const [arms, setArms] = useState({ a: usual, b: usual });
  const start = useCommand('learning.startExperiment', { inline: true, onSuccess: onClose });

  return (
    <ConfirmDialog
      size="medium"
      title={say('new')}
      confirmLabel={say('start')}
      isPending={start.isPending}
      isDisabled={!name.trim()}
      onConfirm={() => start.mutate({ name, kind, ...arms })}
      onClose={onClose}
    >
      {start.error && (
        <div ref={reveal}>
          <FaultMessage fault={start.error} />
        </div>
      )}
      <TextField
        autoFocus
        label={say('name')}
        placeholder={say('namePlaceholder')}
        maxLength={200}
        value={name}
        onChange={setName}
      />
      <Segmented
        label={say('method')}
        options={KINDS.map((id) => ({ id, label: say(id) }))}
        value={kind}
        onChange={(id) => setKind(id)}
      />
      <Muted>{say(`${kind}Help`)}</Muted>
      <ArmFields arms={arms} lists={lists} onChange={setArms} />
    </ConfirmDialog>
  );
}
