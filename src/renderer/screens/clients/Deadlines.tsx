import type { ClientFile, Deadline } from '@shared/calls/clients';
import { CalendarArrowUp, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { call, useCommand } from '../../desk';
import { Badge, Button, Card, Checkbox, classes, IconButton, Muted, Section, TextField, useToast } from '../../kit';
import { useFormats, useWords } from '../../words';
import styles from './Clients.module.css';
import words from './words.json';

const SOON_DAYS = 14;

function DeadlineRow({ clientId, deadline }: { clientId: string; deadline: Deadline }) {
  const [say, formats, toast] = [useWords(words), useFormats(), useToast()];
  const { id, title, date, done, daysLeft } = deadline;
  const mark = useCommand('clients.markDeadline');
  const undo = () => call('clients.save', { clientId, write: { kind: 'deadline', title, date } }).catch(toast.fault);
  const remove = useCommand('clients.removeDeadline', {
    onSuccess: () => toast.show(say('deadlineRemoved'), { undo }),
  });
  return (
    <div className={styles.line}>
      <Checkbox
        hideLabel
        label={say('markDone', { title })}
        isSelected={done}
        onChange={(done) => mark.mutate({ clientId, id, done })}
      />
      <span className={classes(styles.grow, done && styles.done)}>{title}</span>
      {!done && (
        <Badge tone={daysLeft < 0 ? 'danger' : daysLeft <= SOON_DAYS ? 'warn' : 'neutral'}>
          {say(daysLeft < 0 ? 'overdue' : 'daysLeft', { days: Math.abs(daysLeft) })}
        </Badge>
      )}
      <Muted className={styles.date}>{formats.date(date)}</Muted>
      <IconButton
        small
        icon={Trash2}
        label={say('removeDeadline', { title })}
        onPress={() => remove.mutate({ clientId, id })}
      />
    </div>
  );
}

function NewDeadline({ clientId }: { clientId: string }) {
  const say = useWords(words);
  const blank = { title: '', date: '' };
  const [typed, setTyped] = useState(blank);
  const save = useCommand('clients.addDeadline', { onSuccess: () => setTyped(blank) });
  return (
    <form
      className={styles.line}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ clientId, ...typed });
      }}
    >
      <TextField
        hideLabel
        className={styles.grow}
        label={say('deadlineTitle')}
        placeholder={say('deadlineTitle')}
        maxLength={300}
        value={typed.title}
        onChange={(title) => setTyped({ ...typed, title })}
      />
      <TextField
        hideLabel
        placeholder={say('datePattern')}
        className={styles.day}
        maxLength={60}
        label={say('deadlineDate')}
        value={typed.date}
        onChange={(date) => setTyped({ ...typed, date })}
      />
      <Button type="submit" icon={Plus} isDisabled={!typed.title.trim() || !typed.date}>
        {say('addDeadline')}
      </Button>
    </form>
  );
}

export function Deadlines({ file: { client, deadlines } }: { file: ClientFile }) {
  const [say, toast] = [useWords(words), useToast()];

  async function exportCalendar(): Promise<void> {
    const path = await call('desktop.chooseSavePath', { name: `${say('deadlines')}.ics`, extensions: ['ics'] });
    if (!path) return;
    const { deadlines: count } = await call('clients.exportDeadlines', { clientId: client.id, path });
    toast.show(say('exported', { count }));
  }

  const actions = deadlines.some(({ done }) => !done) && (
    <Button small icon={CalendarArrowUp} onPress={() => exportCalendar().catch(toast.fault)}>
      {say('exportDeadlines')}
    </Button>
  );
  return (
    <Section title={say('deadlines')} actions={actions}>
      <Card>
        {deadlines.map((deadline) => (
          <DeadlineRow key={deadline.id} clientId={client.id} deadline={deadline} />
        ))}
        <NewDeadline clientId={client.id} />
      </Card>
    </Section>
  );
}
