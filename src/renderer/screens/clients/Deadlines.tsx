import type { ClientFile } from '@shared/calls/clients';
import { DEADLINE_DAYS_BACK } from '@shared/typed-day';
import { Plus, Trash2 } from 'lucide-react';
import { call, useCommand } from '../../desk';
import { Button, Card, IconButton, Section, TextField, useToast } from '../../kit';
import { DateField, type Day } from '../../kit/DateField';
import { useKept } from '../../kit/useKept';
import { useWords } from '../../words';
import { CalendarButton } from '../due/CalendarButton';
import { DeadlineRow } from '../due/DeadlineRow';
import dueWords from '../due/words.json';
import styles from './Clients.module.css';
import words from './words.json';

function NewDeadline({ clientId }: { clientId: string }) {
  const say = useWords(dueWords);
  const blank: { title: string; date: Day } = { title: '', date: '' };
  const [{ title, date }, setTyped] = useKept(`deadline ${clientId}`, blank);
  const save = useCommand('clients.addDeadline', { onSuccess: () => setTyped(blank) });
  return (
    <form
      className={styles.entry}
      onSubmit={(event) => {
        event.preventDefault();
        if (date) save.mutate({ clientId, title, date });
      }}
    >
      <TextField
        hideLabel
        className={styles.grow}
        label={say('what')}
        placeholder={say('what')}
        maxLength={300}
        value={title}
        onChange={(title) => setTyped({ title, date })}
      />
      <DateField
        hideLabel
        className={styles.day}
        label={say('dueOn')}
        daysBack={DEADLINE_DAYS_BACK}
        value={date}
        onChange={(date) => setTyped({ title, date })}
      />
      <Button type="submit" icon={Plus} isDisabled={!title.trim() || !date}>
        {say('add')}
      </Button>
    </form>
  );
}

export function Deadlines({ file: { client, deadlines, expiry } }: { file: ClientFile }) {
  const [say, toast] = [useWords(words), useToast()];
  const clientId = client.id;
  const remove = useCommand('clients.removeDeadline', {
    onSuccess: (deadline) =>
      toast.show(say('deadlineRemoved'), {
        undo: () => call('clients.restoreDeadline', { clientId, deadline }).catch(toast.fault),
      }),
  });
  const rows = [
    ...deadlines.map((deadline) => ({ ...deadline, kind: 'deadline' as const })),
    ...(expiry ? [{ ...expiry, kind: 'visa-expiry' as const }] : []),
  ].sort((a, b) => Number(a.done) - Number(b.done) || a.daysLeft - b.daysLeft);

  return (
    <Section
      title={say('deadlines')}
      actions={rows.some(({ done }) => !done) && <CalendarButton clientId={clientId} />}
    >
      <Card>
        {rows.map(({ done, ...item }) => (
          <DeadlineRow key={item.id} item={{ ...item, clientId }} done={done}>
            <IconButton
              small
              icon={Trash2}
              label={say('removeDeadline', { title: item.title })}
              className={item.kind === 'deadline' ? undefined : styles.unoffered}
              onPress={() => remove.mutate({ clientId, id: item.id })}
            />
          </DeadlineRow>
        ))}
        <NewDeadline clientId={clientId} />
      </Card>
    </Section>
  );
}
