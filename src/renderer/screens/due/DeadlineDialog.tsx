import type { DueItem } from '@shared/calls/due';
import { DEADLINE_DAYS_BACK } from '@shared/typed-day';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { ConfirmDialog, FaultMessage, TextField } from '../../kit';
import { DateField, type Day } from '../../kit/DateField';
import { useTerms, useWords } from '../../words';
import { ClientPicker } from '../clients/ClientPicker';
import words from './words.json';

interface Props {
  /** Without one, a new deadline for a client who is yet to be chosen. */
  item?: Pick<DueItem, 'clientId' | 'id' | 'kind' | 'title' | 'date'>;
  onClose(): void;
}

export function DeadlineDialog({ item, onClose }: Props) {
  const [say, term] = [useWords(words), useTerms()];
  const [clientId, setClientId] = useState(item?.clientId ?? null);
  const [title, setTitle] = useState(item?.title ?? '');
  const [date, setDate] = useState<Day>(item?.date ?? '');
  const options = { inline: true, onSuccess: onClose };
  const add = useCommand('clients.addDeadline', options);
  const edit = useCommand('clients.editDeadline', options);
  const renew = useCommand('clients.save', options);
  const isExpiry = item?.kind === 'visa-expiry';

  function save(): void {
    if (!clientId || !date) return;
    if (isExpiry) renew.mutate({ clientId, write: { kind: 'fact', field: 'visaExpiry', value: date } });
    else if (item) edit.mutate({ clientId, id: item.id, title, date });
    else add.mutate({ clientId, title, date });
  }

  return (
    <ConfirmDialog
      title={say(item ? 'editTitle' : 'add')}
      confirmLabel={say('save')}
      isDisabled={!clientId || !date || !(isExpiry || title.trim())}
      isPending={add.isPending || edit.isPending || renew.isPending}
      onConfirm={save}
      onClose={onClose}
    >
      {!item && <ClientPicker autoFocus label={say('client')} value={clientId} onChange={setClientId} />}
      {!isExpiry && (
        <TextField autoFocus={Boolean(item)} label={say('what')} maxLength={300} value={title} onChange={setTitle} />
      )}
      <DateField
        autoFocus={isExpiry}
        label={isExpiry ? term('visaExpiry') : say('dueOn')}
        daysBack={DEADLINE_DAYS_BACK}
        value={date}
        onChange={setDate}
      />
      <FaultMessage fault={add.error ?? edit.error ?? renew.error} />
    </ConfirmDialog>
  );
}
