import { MAX_DRAFT_CHARACTERS } from '@shared/calls/checks';
import { FolderOpen, Pencil, ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { call, useCommand, useDesk, useProgress, useSettings } from '../../desk';
import { Button, Callout, Disclosure, FaultMessage, Muted, Row, Screen, Select, TextArea, useToast } from '../../kit';
import { useWords } from '../../words';
import { Job } from '../library/Activity';
import styles from './Check.module.css';
import { CheckerNotice } from './CheckerNotice';
import { NoteMenu } from './NoteMenu';
import { Result } from './Result';
import { useDraft } from './useDraft';
import words from './words.json';

const PRACTICE = 'practice';

export function CheckScreen() {
  const say = useWords(words);
  const toast = useToast();
  const [{ model }] = useSettings();
  const { data: clients = [] } = useDesk('clients.list');
  const { data: library } = useDesk('library.status');
  const [draft, change] = useDraft();
  const { text, clientId, checked } = draft;
  const progress = useProgress('check');
  const [wasStopped, setStopped] = useState(false);
  const check = useCommand('checks.draft', { inline: true, onSuccess: (result) => change({ checked: result }) });
  const stop = useCommand('checks.stop');
  const read = useCommand('checks.read', { inline: true, onSuccess: (opened) => change({ text: opened }) });
  const isTooLong = text.length > MAX_DRAFT_CHARACTERS;
  const canCheck = text.trim() !== '' && !isTooLong && !check.isPending;

  function start(): void {
    if (!canCheck) return;
    setStopped(false);
    read.reset();
    check.mutate({ text, clientId });
  }
  const open = () => call('desktop.chooseFiles', {}).then(([path]) => path && read.mutate({ path }), toast.fault);

  const limits = (
    <Disclosure title={say('misses')}>
      <ul className={styles.misses}>
        {(['misses-omissions', 'misses-reasoning', 'misses-doubts', 'misses-library'] as const).map((key) => (
          <li key={key}>{say(key)}</li>
        ))}
      </ul>
    </Disclosure>
  );

  if (checked) {
    const actions = (
      <>
        <Button variant="quiet" onPress={() => change({ text: '', checked: undefined })}>
          {say('another')}
        </Button>
        <Button autoFocus icon={Pencil} onPress={() => change({ checked: undefined })}>
          {say('edit')}
        </Button>
        <NoteMenu checked={checked} clientId={clientId} />
      </>
    );
    return (
      <Screen wide title={say('title')} actions={actions}>
        <CheckerNotice />
        <Result checked={checked} />
        {limits}
      </Screen>
    );
  }

  const length = { length: text.length, limit: MAX_DRAFT_CHARACTERS };
  return (
    <Screen title={say('title')} description={say('about')}>
      <CheckerNotice />
      {library?.documents === 0 && <Callout tone="warn">{say('no-library')}</Callout>}
      <TextArea
        hideLabel
        autoFocus
        rows={14}
        className={styles.editor}
        label={say('draft')}
        placeholder={say('placeholder')}
        value={text}
        isReadOnly={check.isPending}
        error={isTooLong ? say('too-long', length) : undefined}
        onChange={(typed) => change({ text: typed })}
        onKeyDown={(event) =>
          event.key === 'Enter' && (event.metaKey || event.ctrlKey) ? start() : event.continuePropagation()
        }
      />
      <div className={styles.controls}>
        <Row>
          <Button icon={FolderOpen} isPending={read.isPending} isDisabled={check.isPending} onPress={open}>
            {say('open')}
          </Button>
          {clients.length > 0 && (
            <Select
              hideLabel
              label={say('against')}
              className={styles.against}
              isDisabled={check.isPending}
              options={[
                { id: PRACTICE, label: say('library-only') },
                ...clients.map(({ id, label }) => ({ id, label: say('with-client', { name: label }) })),
              ]}
              value={clientId ?? PRACTICE}
              onChange={(id) => change({ clientId: id === PRACTICE ? null : id })}
            />
          )}
        </Row>
        <Row>
          {text && !isTooLong && <Muted>{say('length', length)}</Muted>}
          <Button
            variant="primary"
            icon={ShieldCheck}
            isPending={check.isPending}
            isDisabled={!canCheck && !check.isPending}
            onPress={start}
          >
            {say('check')}
          </Button>
        </Row>
      </div>
      {check.isPending && (
        <Job
          label={say('checking')}
          done={progress?.done}
          total={progress?.total}
          detail={progress && say('of-total', { done: progress.done, total: progress.total })}
          onStop={() => {
            setStopped(true);
            stop.mutate();
          }}
        />
      )}
      <FaultMessage fault={read.error} />
      {!wasStopped && <FaultMessage fault={check.error} onRetry={start} />}
      <Muted>{model === 'none' ? say('stays-here') : say('asks-model', { model })}</Muted>
      {limits}
    </Screen>
  );
}
