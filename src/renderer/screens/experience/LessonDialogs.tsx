import type { Lesson, LessonWords } from '@shared/calls/experience';
import { type ReactNode, useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import { Callout, ConfirmDialog, Dialog, FaultMessage, TextArea, TextField, useToast } from '../../kit';
import { useActionNames, useWords } from '../../words';
import words from './words.json';

interface Props {
  lesson: Lesson;
  onClose(): void;
}

interface FormProps {
  title: string;
  confirmLabel: string;
  start: LessonWords;
  fault: Error | null;
  onConfirm(words: LessonWords): void;
  onClose(): void;
  children?: ReactNode;
}

function LessonForm({ start: { task, subtask, text }, fault, onConfirm, children, ...dialog }: FormProps) {
  const say = useWords(words);
  // A step that is a tool's call is not words to edit, unless it is being cleaned for sharing.
  const { ofAction } = useActionNames();
  const [draft, setDraft] = useState({ task, subtask, text });
  const bound = (key: keyof LessonWords) => ({
    value: draft[key],
    onChange: (value: string) => setDraft({ ...draft, [key]: value }),
  });
  return (
    <ConfirmDialog
      {...dialog}
      size="medium"
      isDisabled={!draft.task.trim() || !draft.text.trim()}
      onConfirm={() => onConfirm(draft)}
    >
      {children}
      <TextArea rows={2} label={say('task')} {...bound('task')} />
      {subtask && (children || !ofAction(subtask).subject) && (
        <TextField label={say('subtask')} {...bound('subtask')} />
      )}
      <TextArea autoFocus rows={6} label={say('lesson')} {...bound('text')} />
      <FaultMessage fault={fault} />
    </ConfirmDialog>
  );
}

export function EditLesson({ lesson, onClose }: Props) {
  const say = useWords(words);
  const edit = useCommand('experience.edit', { inline: true, onSuccess: onClose });
  return (
    <LessonForm
      title={say('edit')}
      confirmLabel={say('save')}
      start={lesson}
      fault={edit.error}
      onConfirm={(draft) => edit.mutate({ id: lesson.id, ...draft })}
      onClose={onClose}
    />
  );
}

export function ShareLesson({ lesson: { id }, onClose }: Props) {
  const [say, toast] = [useWords(words), useToast()];
  const copy = useDesk('experience.draftShare', { id });
  const share = useCommand('experience.share', {
    inline: true,
    onSuccess() {
      toast.show(say('shared'));
      onClose();
    },
  });
  if (copy.error)
    return (
      <Dialog title={say('share')} onClose={onClose}>
        <FaultMessage fault={copy.error} />
      </Dialog>
    );
  if (!copy.data || !copy.isFetchedAfterMount) return null;
  return (
    <LessonForm
      title={say('share')}
      confirmLabel={say('shareConfirm')}
      start={copy.data}
      fault={share.error}
      onConfirm={(reviewed) => share.mutate({ id, ...reviewed })}
      onClose={onClose}
    >
      <Callout tone="warn">{say('shareHelp')}</Callout>
    </LessonForm>
  );
}

export function RemoveLesson({ lesson: { id }, onClose }: Props) {
  const say = useWords(words);
  const remove = useCommand('experience.remove', { onSuccess: onClose });
  return (
    <ConfirmDialog
      danger
      title={say('removeTitle')}
      confirmLabel={say('remove')}
      onConfirm={() => remove.mutate({ id })}
      onClose={onClose}
    >
      <p>{say('removeHelp')}</p>
    </ConfirmDialog>
  );
}
