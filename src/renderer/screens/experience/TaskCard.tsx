import messages from '@resources/messages/experience.json';
import type { Lesson } from '@shared/calls/experience';
import { Ellipsis, Pencil, Pin, Share2, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { Badge, classes, IconButton, Menu, Muted, Row, type Tone } from '../../kit';
import { useActionNames, useFormats, useWords } from '../../words';
import styles from './Experience.module.css';
import { EditLesson, RemoveLesson, ShareLesson } from './LessonDialogs';
import { Prose } from './Prose';
import { Trajectory } from './Trajectory';
import words from './words.json';

const tones: Record<Lesson['outcome'], Tone> = {
  worked: 'good',
  failed: 'danger',
  corrected: 'warn',
  unknown: 'neutral',
};
const dialogs = { edit: EditLesson, share: ShareLesson, remove: RemoveLesson };
const icons = { edit: Pencil, share: Share2, remove: Trash2 };
type Action = keyof typeof dialogs;

/** A correction is stored behind words that tell the model what it is, in the task's language. */
const CORRECTION_LEADS = Object.values(messages.correction).map((message) => message.replace('{correction}', ''));

function LessonPart({ lesson }: { lesson: Lesson }) {
  const say = useWords(words);
  const { ofAction } = useActionNames();
  const { id, clientId, subtask, text, pinned } = lesson;
  const [action, setAction] = useState<Action>();
  const pin = useCommand('experience.pin');
  const actions: Action[] = clientId ? ['edit', 'share', 'remove'] : ['edit', 'remove'];
  const Chosen = action && dialogs[action];
  const lead = CORRECTION_LEADS.find((words) => text.startsWith(words));
  const { name, subject } = ofAction(subtask);
  return (
    <div className={classes(styles.lesson, Boolean(subtask) && styles.step)}>
      <div>
        {lead && <h3>{say('yourCorrection')}</h3>}
        {subtask && (
          <h3>
            {name} <Muted>{subject}</Muted>
          </h3>
        )}
        <Prose text={text.slice(lead?.length)} />
      </div>
      <IconButton
        small
        icon={Pin}
        className={classes(pinned && styles.pinned)}
        label={say(pinned ? 'unpin' : 'pin')}
        onPress={() => pin.mutate({ id, pinned: !pinned })}
      />
      <Menu
        trigger={<IconButton small icon={Ellipsis} label={say('actions')} />}
        items={actions.map((name) => ({
          label: say(name),
          icon: icons[name],
          danger: name === 'remove',
          onAction: () => setAction(name),
        }))}
      />
      {Chosen && <Chosen lesson={lesson} onClose={() => setAction(undefined)} />}
    </div>
  );
}

/** All that was learned from one task: the lesson of the whole first, then those of its steps. */
export function TaskCard({ lessons, owner }: { lessons: Lesson[]; owner: string }) {
  const [say, formats] = [useWords(words), useFormats()];
  const ordered = lessons.toSorted((a, b) => Number(a.kind === 'episode') - Number(b.kind === 'episode'));
  const [first] = ordered;
  const summary = ordered.find(({ origin }) => origin === 'summary');
  if (!first) return null;
  return (
    <article aria-label={first.task} className={styles.card}>
      <h2>{first.task}</h2>
      <Row>
        <Badge tone={tones[first.outcome]}>{say(first.outcome)}</Badge>
        <Muted>{`${owner} · ${formats.date(first.updatedAt)}`}</Muted>
      </Row>
      {ordered.map((lesson) => (
        <LessonPart key={lesson.id} lesson={lesson} />
      ))}
      {summary && <Trajectory id={summary.id} />}
    </article>
  );
}
