import type { Applicant } from '@shared/points';
import { RotateCcw, Table2 } from 'lucide-react';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Button, Callout, Loaded, Screen, Select, Stack } from '../../kit';
import { useLanguage, useWords } from '../../words';
import { ApplicantForm } from './ApplicantForm';
import styles from './Points.module.css';
import { ScoreCard } from './ScoreCard';
import { TableDialog } from './TableDialog';
import words from './words.json';

const NOBODY = 'nobody';

export function PointsScreen() {
  const [say, language] = [useWords(words), useLanguage()];
  const [applicant, setApplicant] = useState<Applicant>({});
  const [clientId, setClientId] = useState<string | null>(null);
  const [editing, setEditing] = useState(false);
  const { data: clients = [] } = useDesk('clients.list');
  const { data: inForce } = useDesk('clients.pointsTable');
  const score = useDesk('clients.scorePoints', { applicant, clientId }, { keepPrevious: true });

  function chooseClient(id: string): void {
    // One client's facts must not be scored, or saved, as the next one's.
    if (clientId) setApplicant({});
    setClientId(id === NOBODY ? null : id);
  }

  const actions = (
    <>
      <Button variant="quiet" icon={RotateCcw} onPress={() => setApplicant({})}>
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
          {clients.length > 0 && (
            <Select
              label={say('client')}
              options={[{ id: NOBODY, label: say('nobody') }, ...clients.map(({ id, name }) => ({ id, label: name }))]}
              value={clientId ?? NOBODY}
              onChange={chooseClient}
            />
          )}
          <ApplicantForm
            applicant={applicant}
            onChange={(change) => setApplicant((before) => ({ ...before, ...change }))}
            hasProfile={clientId !== null}
          />
        </Stack>
        <Loaded query={score}>{(loaded) => <ScoreCard score={loaded} clientId={clientId} />}</Loaded>
      </div>
      {editing && inForce && <TableDialog {...inForce} onClose={() => setEditing(false)} />}
    </Screen>
  );
}
