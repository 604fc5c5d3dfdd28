import type { Applicant } from '@shared/points';
import { RotateCcw, Table2 } from 'lucide-react';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Button, Callout, Loaded, Screen, Stack } from '../../kit';
import { useKept } from '../../kit/useKept';
import { useLanguage, useWords } from '../../words';
import { ClientPicker } from '../clients/ClientPicker';
import { ApplicantForm } from './ApplicantForm';
import styles from './Points.module.css';
import { ScoreCard } from './ScoreCard';
import { TableDialog } from './TableDialog';
import words from './words.json';

export function PointsScreen() {
  const [say, language] = [useWords(words), useLanguage()];
  const [form, setForm] = useKept<{ applicant: Applicant; clientId: string | null }>('points', {
    applicant: {},
    clientId: null,
  });
  const [editing, setEditing] = useState(false);
  const { data: clients = [] } = useDesk('clients.list');
  const { data: inForce } = useDesk('clients.pointsTable');
  // The client may have been erased, or merged away, since the form was left.
  const isGone = form.clientId !== null && !clients.some(({ id }) => id === form.clientId);
  const { applicant, clientId } = isGone ? { applicant: {}, clientId: null } : form;
  const score = useDesk('clients.scorePoints', { applicant, clientId }, { keepPrevious: true });

  function chooseClient(id: string | null): void {
    // One client's facts must not be scored, or saved, as the next one's.
    if (id !== clientId) setForm({ clientId: id, applicant: clientId ? {} : applicant });
  }
  const change = (changed: Applicant) =>
    setForm((before) => ({ clientId, applicant: { ...(isGone ? {} : before.applicant), ...changed } }));

  const actions = (
    <>
      <Button variant="quiet" icon={RotateCcw} onPress={() => setForm({ clientId, applicant: {} })}>
        {say('clear')}
      </Button>
      <Button icon={Table2} onPress={() => setEditing(true)}>
        {say('editTable')}
      </Button>
    </>
  );
  return (
    <Screen wide title={say('title')} actions={actions}>
      {score.data && <Callout tone="warn">{score.data.caution[language]}</Callout>}
      <div className={styles.columns}>
        <Stack>
          {clients.length > 0 && <ClientPicker label={say('client')} value={clientId} onChange={chooseClient} />}
          <ApplicantForm applicant={applicant} onChange={change} hasProfile={clientId !== null} />
        </Stack>
        <Loaded query={score}>{(loaded) => <ScoreCard score={loaded} clientId={clientId} />}</Loaded>
      </div>
      {editing && inForce && <TableDialog {...inForce} onClose={() => setEditing(false)} />}
    </Screen>
  );
}
