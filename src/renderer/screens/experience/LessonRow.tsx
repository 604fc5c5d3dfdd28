import type { Lesson } from '@shared/calls/experience';
import { Ellipsis, Pencil, Pin, Share2, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useCommand } from '../../desk';
import { Badge, classes, IconButton, Menu, Muted, Row, type Tone } from '../../kit';
import { useFormats, useWords } from '../../words';
import styles from './Experience.module.css';
import { EditLesson, RemoveLesson, ShareLesson } from './LessonDialogs';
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

export function LessonRow({ lesson, owner }: { lesson: Lesson; owner: string }) {
  const [say, formats] = [useWords(words), useFormats()];
  const { id, clientId, kind, task, subtask, text, outcome, origin, pinned, updatedAt } = lesson;
  const [action, setAction] = useState<Action>();
  const pin = useCommand('experience.pin');
  const actions: Action[] = clientId ? ['edit', 'share', 'remove'] : ['edit', 'remove'];
  const Chosen = action && dialogs[action];
  return (
    <article aria-label={task} className={styles.lesson}>
      <div className={styles.top}>
        <h2>{task}</h2>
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
      </div>
      {subtask && <code>{subtask}</code>}
      <p className={styles.text}>{text}</p>
      <Row>
        <Badge tone={tones[outcome]}>{say(outcome)}</Badge>
        <Muted>{[say(kind), owner, formats.date(updatedAt)].join(' · ')}</Muted>
      </Row>
      {origin === 'summary' && kind === 'narrative' && <Trajectory id={id} />}
      {Chosen && <Chosen lesson={lesson} onClose={() => setAction(undefined)} />}
    </article>
  );
}
