import type { Client, ErasePlan, Erasure } from '@shared/calls/clients';
import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommand, useDesk } from '../../desk';
import {
  Button,
  Callout,
  Card,
  Checkbox,
  ConfirmDialog,
  Dialog,
  EmptyState,
  FaultMessage,
  Loaded,
  Muted,
  Screen,
  SettingRow,
  TextField,
} from '../../kit';
import { forgetKept } from '../../kit/useKept';
import { useFormats, useWords } from '../../words';
import styles from './Clients.module.css';
import words from './words.json';

type Turned = Record<string, boolean>;

function Plan({ plan, turned, onTurn }: { plan: ErasePlan; turned: Turned; onTurn(turned: Turned): void }) {
  const [say, formats] = [useWords(words), useFormats()];
  const { holdings, mentions, practiceDocuments, lookalikes } = plan;
  const entry = (
    { key, chosen }: { key: string; chosen: boolean },
    label: string,
    shown: ReactNode,
    doubt?: string,
  ) => (
    <div key={key} className={styles.choice}>
      <Checkbox
        hideLabel
        label={label}
        isSelected={turned[key] ?? chosen}
        onChange={(on) => onTurn({ ...turned, [key]: on })}
      />
      <span className={styles.grow}>{shown}</span>
      {doubt && <Muted>{doubt}</Muted>}
    </div>
  );
  return (
    <>
      <p>{say('eraseHoldings', holdings)}</p>
      {mentions.length > 0 && (
        <fieldset className={styles.choices}>
          <legend>{say('willBlackOut')}</legend>
          {mentions.map(({ before, name, after, doubt, ...choice }) =>
            entry(
              choice,
              before + name + after,
              <>
                {before}
                <mark>{name}</mark>
                {after}
              </>,
              doubt && say(doubt),
            ),
          )}
        </fieldset>
      )}
      {practiceDocuments.length > 0 && (
        <fieldset className={styles.choices}>
          <legend>{say('willRemove')}</legend>
          {practiceDocuments.map((one) =>
            entry(one, one.name, one.name, one.chosen ? undefined : say('practiceHadFirst')),
          )}
        </fieldset>
      )}
      {lookalikes.length > 0 && (
        <Callout tone="warn">{say('lookalikesStay', { names: formats.list(lookalikes) })}</Callout>
      )}
    </>
  );
}

interface Props {
  client: Client;
  onClose(): void;
  onErased(erasure: Erasure): void;
}

export function EraseDialog({ client: { id, name, fileNumber }, onClose, onErased }: Props) {
  const say = useWords(words);
  const [typed, setTyped] = useState('');
  const [turned, setTurned] = useState<Turned>({});
  const erase = useCommand('clients.erase', {
    inline: true,
    onSuccess(erasure) {
      forgetKept(id);
      onErased(erasure);
    },
  });
  const plan = useDesk('clients.planErasure', { id }, { enabled: !erase.isPending && !erase.isSuccess });
  const keys = (wanted: boolean) => Object.keys(turned).filter((key) => turned[key] === wanted);
  const confirmed = typed.trim().localeCompare(name, undefined, { sensitivity: 'base' }) === 0;
  return (
    <ConfirmDialog
      danger
      size="medium"
      title={say('eraseNamed', { name, fileNumber: fileNumber || 'none' })}
      confirmLabel={say('erase')}
      isDisabled={!confirmed || !plan.data}
      isPending={erase.isPending}
      onConfirm={() => erase.mutate({ id, also: keys(true), keep: keys(false) })}
      onClose={() => !erase.isPending && onClose()}
    >
      <Loaded query={plan}>{(loaded) => <Plan plan={loaded} turned={turned} onTurn={setTurned} />}</Loaded>
      <Muted>{say('eraseBeyond')}</Muted>
      <TextField autoFocus label={say('eraseConfirm', { name })} value={typed} onChange={setTyped} />
      <FaultMessage fault={erase.error} />
    </ConfirmDialog>
  );
}

export function OnlyInBackupsDialog({ onChoose, onClose }: { onChoose(client: Client): void; onClose(): void }) {
  const say = useWords(words);
  return (
    <Dialog title={say('onlyInBackups')} onClose={onClose}>
      <Muted>{say('onlyInBackupsHelp')}</Muted>
      <Loaded query={useDesk('clients.onlyInBackups')}>
        {(clients) =>
          clients.length === 0 ? (
            <p>{say('noneInBackups')}</p>
          ) : (
            <Card>
              {clients.map((client) => (
                <SettingRow key={client.id} title={client.name} description={client.fileNumber}>
                  <Button small onPress={() => onChoose(client)}>
                    {say('eraseOpen')}
                  </Button>
                </SettingRow>
              ))}
            </Card>
          )
        }
      </Loaded>
    </Dialog>
  );
}

export function ErasureReport({
  erasure: { client, stillNamedIn, left },
  onDone,
}: {
  erasure: Erasure;
  onDone(): void;
}) {
  const say = useWords(words);
  const remaining = new Set([
    ...stillNamedIn.documents,
    ...left.practiceDocuments,
    ...stillNamedIn.clients.map((name) => say('fileOf', { name })),
    ...left.lookalikes.map((name) => say('likeFile', { name })),
    ...left.quotedIn.map((title) => say('quotedIn', { title })),
    ...left.mentions.map((text) => `“${text}”`),
  ]);
  const done = (
    <Button autoFocus onPress={onDone}>
      {say('done')}
    </Button>
  );
  return (
    <Screen title={say('file')}>
      <EmptyState icon={ShieldCheck} title={say('erased', { name: client })} actions={done}>
        {say('eraseBeyond')}
      </EmptyState>
      {remaining.size > 0 && (
        <Callout tone="warn">
          {say('stillNamed')}
          <ul className={styles.remaining}>
            {[...remaining].map((place) => (
              <li key={place}>{place}</li>
            ))}
          </ul>
        </Callout>
      )}
    </Screen>
  );
}
