import { type ArmName, armNameSchema, type Experiment, type Report } from '@shared/calls/learning';
import type { ReactNode } from 'react';
import { Muted, Table } from '../../kit';
import { useFormats, useWords } from '../../words';
import styles from './experiments.module.css';
import { VariantSummary } from './VariantSummary';
import words from './words.json';

interface Measure {
  title: string;
  cell(arm: ArmName): ReactNode;
}

export function ResultTable({ experiment, report }: { experiment: Experiment; report: Report }) {
  const say = useWords(words);
  const formats = useFormats();

  const estimated =
    (field: 'satisfaction' | 'length' | 'ms' | 'warnings', format: (value: number) => string) => (arm: ArmName) => {
      const estimate = report[arm][field];
      if (!estimate) return <Muted>{say('tooFew')}</Muted>;
      return (
        <span className={styles.estimate}>
          <strong>{format(estimate.value)}</strong>
          <Muted>{say('interval', { low: format(estimate.low), high: format(estimate.high) })}</Muted>
        </span>
      );
    };

  function used(arm: ArmName): string {
    const { conversations, turns, failed } = report[arm];
    return say('usedCounts', { conversations, turns, failed });
  }

  const measures: Measure[] = [
    { title: say('differs'), cell: (arm) => <VariantSummary variant={experiment[arm]} /> },
    { title: say('used'), cell: used },
    {
      title: say(experiment.kind === 'assigned' ? 'satisfaction' : 'preference'),
      cell: estimated('satisfaction', formats.percent),
    },
    { title: say('length'), cell: estimated('length', formats.number) },
    { title: say('ms'), cell: estimated('ms', formats.duration) },
    { title: say('warnings'), cell: estimated('warnings', (count) => formats.number(count, 2)) },
  ];
  const columns = [
    { title: say('measure'), width: '24%', cell: ({ title }: Measure) => title },
    ...armNameSchema.options.map((arm) => ({
      title: say('arm', { arm: arm.toUpperCase() }),
      width: '38%',
      cell: ({ cell }: Measure) => cell(arm),
    })),
  ];
  return (
    <Table
      label={say('results', { name: experiment.name })}
      columns={columns}
      rows={measures}
      rowKey={({ title }) => title}
    />
  );
}
