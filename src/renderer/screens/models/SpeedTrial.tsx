import { Fault } from '@shared/fault';
import { Gauge } from 'lucide-react';
import { useEffect } from 'react';
import { call, useCommand } from '../../desk';
import { Badge, Button, FaultMessage, Muted } from '../../kit';
import { useWords } from '../../words';
import styles from './ModelPicker.module.css';
import words from './words.json';

const tones = { quick: 'good', steady: 'accent', slow: 'warn' } as const;
const seconds = (ms: number) => Math.max(0.1, ms < 10_000 ? Math.round(ms / 100) / 10 : Math.round(ms / 1000));
const stop = () => void call('models.stopTrial');

/** Give it the model as its key: a trial ends when another model is chosen. */
export function SpeedTrial() {
  const say = useWords(words);
  const { data, error, isPending, mutate } = useCommand('models.trial', { inline: true });
  useEffect(() => stop, []);
  const wasStopped = error instanceof Fault && error.code === 'trial-stopped';
  return (
    <div className={styles.provider}>
      <div className={styles.offer}>
        <p role="status" className={styles.verdict}>
          {data ? (
            <>
              <Badge tone={tones[data.pace]}>{say(data.pace)}</Badge>{' '}
              {say('timed', { first: seconds(data.firstTextMs), total: seconds(data.totalMs) })}
              <br />
              {data.loadMs > 3000 && <Muted>{say('loading-took', { load: seconds(data.loadMs) })} </Muted>}
              {data.pace === 'slow' && <Muted>{say('slow-advice')}</Muted>}
            </>
          ) : (
            <Muted>{say(isPending ? 'trying' : 'trial-help')}</Muted>
          )}
        </p>
        <Button small icon={isPending ? undefined : Gauge} onPress={isPending ? stop : () => mutate()}>
          {say(isPending ? 'stop' : 'try-speed')}
        </Button>
      </div>
      {!wasStopped && <FaultMessage fault={error} />}
    </div>
  );
}
