import type { DueItem } from '@shared/calls/due';
import { SOON_DAYS } from '@shared/calls/due';
import { dueText } from '@shared/due-text';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call } from '../../desk';
import { Badge, Checkbox, classes, Disclosure, IconButton, Muted, useToast } from '../../kit';
import { useFormats, useLanguage, useWords } from '../../words';
import { DeadlineDialog } from './DeadlineDialog';
import styles from './Due.module.css';
import words from './words.json';

export function DaysLeft({ days }: { days: number }) {
  const say = useWords(words);
  return (
    <Badge tone={days < 0 ? 'danger' : days <= SOON_DAYS ? 'warn' : 'neutral'}>
      {say(days < 0 ? 'daysOverdue' : 'daysLeft', { days: Math.abs(days) })}
    </Badge>
  );
}

interface Props {
  item: Omit<DueItem, 'client' | 'fileNumber' | 'label'>;
  done?: boolean;
  /** Whose it is, where the screen does not say. */
  owner?: ReactNode;
  /** More buttons. */
  children?: ReactNode;
}

/** A deadline or a visa's expiry, to complete or edit. */
export function DeadlineRow({ item, done = false, owner, children }: Props) {
  const [say, formats, language, toast] = [useWords(words), useFormats(), useLanguage(), useToast()];
  const [isEditing, setEditing] = useState(false);
  const { clientId, id, kind, date, daysLeft, basis } = item;
  const title = dueText(item, language);

  const mark = (done: boolean) =>
    kind === 'deadline'
      ? call('clients.markDeadline', { clientId, id, done })
      : call('clients.markExpiry', { clientId, done });
  const offerUndo = () => toast.show(say('completed', { title }), { undo: () => mark(false).catch(toast.fault) });

  return (
    <div className={styles.row}>
      <Checkbox
        hideLabel
        label={say('markDone', { title })}
        isSelected={done}
        onChange={(isDone) => mark(isDone).then(() => isDone && offerUndo(), toast.fault)}
      />
      {owner && <div className={styles.owner}>{owner}</div>}
      <div className={styles.what}>
        <span className={classes(done && styles.done)}>{title}</span>
        {basis && (
          <Disclosure title={say('basis')}>
            <Muted className={styles.basis}>{basis}</Muted>
          </Disclosure>
        )}
      </div>
      <div className={styles.when}>
        {!done && <DaysLeft days={daysLeft} />}
        <Muted className={styles.date}>{formats.date(date)}</Muted>
        <IconButton small icon={Pencil} label={say('edit', { title })} onPress={() => setEditing(true)} />
        {children}
      </div>
      {isEditing && <DeadlineDialog item={item} onClose={() => setEditing(false)} />}
    </div>
  );
}
