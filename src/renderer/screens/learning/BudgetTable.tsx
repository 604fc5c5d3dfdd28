import type { LearnedBudget } from '@shared/calls/learning';
import { Lock, LockOpen, RotateCcw } from 'lucide-react';
import { useCommand } from '../../desk';
import { type Column, classes, IconButton, Muted, Table } from '../../kit';
import { useLanguage, useTerms, useWords } from '../../words';
import styles from './learning.module.css';
import words from './words.json';

export function BudgetTable({ budgets }: { budgets: LearnedBudget[] }) {
  const say = useWords(words);
  const term = useTerms();
  const language = useLanguage();
  const lock = useCommand('learning.lockBudget');
  const reset = useCommand('learning.resetBudget');

  const actions = ({ intent, locked, fromProfile }: LearnedBudget) => (
    <span className={styles.buttons}>
      <IconButton
        small
        icon={locked ? Lock : LockOpen}
        label={say(locked ? 'unlock' : 'lock', { intent: term(intent) })}
        className={classes(locked && styles.chosen)}
        isDisabled={fromProfile}
        onPress={() => lock.mutate({ intent, locked: !locked })}
      />
      <IconButton
        small
        icon={RotateCcw}
        label={say('reset', { intent: term(intent) })}
        isDisabled={fromProfile}
        onPress={() => reset.mutate({ intent })}
      />
    </span>
  );

  const columns: Column<LearnedBudget>[] = [
    { title: say('intent'), cell: ({ intent }) => <span className={styles.unbroken}>{term(intent)}</span> },
    { title: say('default'), align: 'end', cell: (budget) => <Muted>{budget.default}</Muted> },
    { title: say('now'), align: 'end', cell: ({ value }) => <strong>{value}</strong> },
    {
      title: say('range'),
      align: 'end',
      cell: ({ least, most }) => <Muted className={styles.unbroken}>{`${least}–${most}`}</Muted>,
    },
    { title: say('reason'), cell: ({ reason }) => <Muted>{reason[language]}</Muted> },
    { title: say('actions'), hideTitle: true, align: 'end', cell: actions },
  ];
  return <Table label={say('budgets')} columns={columns} rows={budgets} rowKey={({ intent }) => intent} />;
}
