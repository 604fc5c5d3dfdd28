import type { Turn } from '@shared/turn';
import { useFormats, useWords } from '../../words';
import { Facts, Part } from './parts';
import { StepRow } from './StepRow';
import styles from './Trace.module.css';
import { timeSplit } from './timeSplit';
import words from './words.json';

const shares = ['search', 'load', 'read', 'write', 'unsplit', 'other'] as const;

export function TraceTab({ turn: { steps, ending, model } }: { turn: Turn }) {
  const say = useWords(words);
  const { duration } = useFormats();
  const totalMs = Math.max(1, ending?.timings.totalMs ?? 0, ...steps.map(({ startMs, ms }) => startMs + ms));
  const split = timeSplit(steps, totalMs);
  const spent = shares.filter((share) => split[share] >= 0.5);

  return (
    <>
      <Facts
        rows={[
          [say('model'), model === 'none' ? say('no-model') : model],
          [say('first-text'), ending && duration(ending.timings.firstTextMs)],
          [say('total'), duration(totalMs)],
        ]}
      />
      <Part title={say('time')}>
        <div className={styles.split}>
          {spent.map((share) => (
            <span key={share} data-share={share} style={{ flexGrow: split[share] }} />
          ))}
        </div>
        <dl className={styles.legend}>
          {spent.map((share) => (
            <div key={share} data-share={share}>
              <dt>{say(share)}</dt>
              <dd>{duration(split[share])}</dd>
            </div>
          ))}
        </dl>
      </Part>
      <Part title={say('steps')}>
        <ol className={styles.steps}>
          {[...steps.entries()]
            .sort(([, a], [, b]) => a.startMs - b.startMs)
            .map(([place, step]) => (
              <StepRow key={place} step={step} totalMs={totalMs} />
            ))}
        </ol>
      </Part>
    </>
  );
}
