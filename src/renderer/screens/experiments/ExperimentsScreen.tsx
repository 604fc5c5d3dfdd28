import { FlaskConical, Plus } from 'lucide-react';
import { useState } from 'react';
import { useDesk } from '../../desk';
import { Button, EmptyState, FaultMessage, Loaded, Muted, Screen } from '../../kit';
import { useWords } from '../../words';
import { ExperimentSection } from './ExperimentSection';
import { NewExperimentDialog } from './NewExperimentDialog';
import words from './words.json';

export function ExperimentsScreen() {
  const say = useWords(words);
  const experiments = useDesk('learning.experiments', undefined, { alsoOn: ['conversations'] });
  const setup = useDesk('learning.setup', undefined, { alsoOn: ['phrases'] });
  const [isPlanning, setIsPlanning] = useState(false);
  const isRunning = experiments.data?.some(({ endedAt }) => !endedAt);
  const plan = (
    <Button variant="primary" icon={Plus} isDisabled={isRunning || !setup.data} onPress={() => setIsPlanning(true)}>
      {say('new')}
    </Button>
  );

  return (
    <Screen title={say('title')} description={say('description')} actions={plan}>
      <FaultMessage fault={setup.error} onRetry={setup.refetch} />
      <Loaded query={experiments}>
        {(loaded) =>
          loaded.length === 0 ? (
            <EmptyState icon={FlaskConical} title={say('emptyTitle')}>
              {say('emptyHelp')}
            </EmptyState>
          ) : (
            <>
              {loaded.map((experiment) => (
                <ExperimentSection key={experiment.id} experiment={experiment} />
              ))}
              <Muted>{say('intervalNote')}</Muted>
            </>
          )
        }
      </Loaded>
      {isPlanning && setup.data && <NewExperimentDialog {...setup.data} onClose={() => setIsPlanning(false)} />}
    </Screen>
  );
}
