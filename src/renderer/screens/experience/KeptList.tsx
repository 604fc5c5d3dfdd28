import { type KeptAnswer, type KeptWords, MAX_KEPT_CHARACTERS } from '@shared/calls/kept';
import { withoutMarks } from '@shared/citations';
import { BadgeCheck, Ellipsis, MessageSquare, Pencil, PenLine, SearchX, Share2, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import {
  Button,
  Callout,
  ConfirmDialog,
  Dialog,
  EmptyState,
  FaultMessage,
  IconButton,
  Menu,
  Muted,
  TextArea,
  TextField,
} from '../../kit';
import { useNavigation } from '../../navigation';
import { useFormats, useLanguage, useWords } from '../../words';
import styles from './Experience.module.css';
import { Prose } from './Prose';
import words from './words.json';

interface DialogProps {
  kept: KeptAnswer;
  onClose(): void;
}

function KeptForm({ kept, action, start, onClose }: DialogProps & { action: 'edit' | 'share'; start: KeptWords }) {
  const say = useWords(words);
  const [draft, setDraft] = useState(start);
  const save = useCommand(`kept.${action}`, { inline: true, onSuccess: onClose });
  const bound = (key: keyof KeptWords) => ({
    value: draft[key],
    maxLength: MAX_KEPT_CHARACTERS,
    onChange: (value: string) => setDraft({ ...draft, [key]: value }),
  });
  return (
    <ConfirmDialog
      size="medium"
      title={say(action)}
      confirmLabel={say(action === 'edit' ? 'save' : 'shareConfirm')}
      isDisabled={!draft.question.trim() || !draft.text.trim()}
      isPending={save.isPending}
      onConfirm={() => save.mutate({ ...draft, id: kept.id })}
      onClose={onClose}
    >
      {action === 'share' && (
        <Callout tone="warn">{say(kept.kind === 'approved' ? 'shareApprovedHelp' : 'shareHelp')}</Callout>
      )}
      <TextArea autoFocus rows={2} label={say('question')} {...bound('question')} />
      {start.context && <TextField label={say('context')} description={say('contextHelp')} {...bound('context')} />}
      {kept.kind === 'correction' ? (
        <TextArea label={say('yourCorrection')} {...bound('text')} />
      ) : (
        <Prose text={withoutMarks(kept.text)} />
      )}
      <FaultMessage fault={save.error} />
    </ConfirmDialog>
  );
}

const Edit = (props: DialogProps) => <KeptForm {...props} action="edit" start={props.kept} />;

function Share(props: DialogProps) {
  const { data, isFetchedAfterMount } = useDesk('kept.draftShare', { id: props.kept.id });
  return data && isFetchedAfterMount ? <KeptForm {...props} action="share" start={data} /> : null;
}

function Remove({ kept: { id, kind }, onClose }: DialogProps) {
  const say = useWords(words);
  const remove = useCommand('kept.remove', { onSuccess: onClose });
  return (
    <ConfirmDialog
      danger
      title={say(`remove-${kind}`)}
      confirmLabel={say('remove')}
      onConfirm={() => remove.mutate({ id })}
      onClose={onClose}
    >
      <p>{say('removeKeptHelp')}</p>
    </ConfirmDialog>
  );
}

const dialogs = { edit: Edit, share: Share, remove: Remove };
const icons = { edit: Pencil, share: Share2, remove: Trash2 };
type Action = keyof typeof dialogs;

function KeptCard({ kept, owner }: { kept: KeptAnswer; owner?: string }) {
  const say = useWords(words);
  const language = useLanguage();
  const { date } = useFormats();
  const { go } = useNavigation();
  const [action, setAction] = useState<Action>();
  const confirm = useCommand('kept.confirm');
  const { id, clientId, conversationId, turnId, question, context, text, keptAt, review } = kept;
  const Chosen = action && dialogs[action];
  const actions: Action[] = clientId ? ['edit', 'share', 'remove'] : ['edit', 'remove'];
  const open = conversationId && turnId && (() => go({ screen: 'conversation', conversationId, turnId }));
  const verdicts = (
    <>
      <Button small onPress={() => confirm.mutate({ id })}>
        {say('stillRight')}
      </Button>
      <Button small onPress={() => setAction('remove')}>
        {say('remove')}
      </Button>
    </>
  );
  return (
    <article aria-label={question} className={styles.card}>
      <div className={styles.lesson}>
        <h2>{question}</h2>
        {open && <IconButton small icon={MessageSquare} label={say('openReply')} onPress={open} />}
        <Menu
          trigger={<IconButton small icon={Ellipsis} label={say('keptActions')} />}
          items={actions.map((name) => ({
            label: say(name),
            icon: icons[name],
            danger: name === 'remove',
            onAction: () => setAction(name),
          }))}
        />
      </div>
      <Muted>{[owner, date(keptAt), context && say('after', { context })].filter(Boolean).join(' · ')}</Muted>
      <Prose text={withoutMarks(text)} />
      {review.length > 0 && (
        <Callout tone="warn" actions={verdicts}>
          {say('needsReview', { why: review.map((reason) => reason[language]).join(' ') })}
        </Callout>
      )}
      {Chosen && <Chosen kept={kept} onClose={() => setAction(undefined)} />}
    </article>
  );
}

/** One approved answer, for review where it was held back. */
export function ReviewDialog({ id, onClose }: { id: string; onClose(): void }) {
  const say = useWords(words);
  const kept = useDesk('kept.list').data?.find((one) => one.id === id);
  return (
    <Dialog size="medium" title={say('reviewTitle')} onClose={onClose}>
      {kept && <KeptCard kept={kept} />}
    </Dialog>
  );
}

interface Props {
  kind: KeptAnswer['kind'];
  kept: KeptAnswer[];
  sought: string;
  nameOf(clientId: string | null): string;
}

const PAGE = 50;

/** Corrections, or approved answers with those that wait for review first. */
export function KeptList({ kind, kept, sought, nameOf }: Props) {
  const say = useWords(words);
  const [limit, setLimit] = useState(PAGE);
  const found = kept
    .filter(
      (one) => one.kind === kind && `${one.question} ${one.text}`.toLowerCase().includes(sought.trim().toLowerCase()),
    )
    .sort((a, b) => Math.sign(b.review.length) - Math.sign(a.review.length));
  if (found.length === 0 && sought) return <EmptyState icon={SearchX} title={say('noMatch')} />;
  if (found.length === 0)
    return (
      <EmptyState icon={kind === 'approved' ? BadgeCheck : PenLine} title={say(`none-${kind}`)}>
        {say(`noneHelp-${kind}`)}
      </EmptyState>
    );
  return (
    <>
      {found.slice(0, limit).map((one) => (
        <KeptCard key={one.id} kept={one} owner={nameOf(one.clientId)} />
      ))}
      {found.length > limit && (
        <Button onPress={() => setLimit(limit + PAGE)}>{say('more', { count: found.length - limit })}</Button>
      )}
    </>
  );
}
