import type { Variant } from '@shared/calls/learning';
import { intentTypeSchema } from '@shared/intent';
import { useDesk } from '../../desk';
import { useFormats, useTerms, useWords } from '../../words';
import styles from './experiments.module.css';
import words from './words.json';

type Line = [field: string, value: string | number | undefined];

/** What an arm fixes, a line for each thing. */
export function VariantSummary({ variant }: { variant: Variant }) {
  const say = useWords(words);
  const term = useTerms();
  const formats = useFormats();
  const { model, promptStyle, gate, experience, lists, budgets } = variant;
  const { data } = useDesk('learning.setup', undefined, { enabled: lists !== undefined });
  const listNames = data?.lists.filter(({ id }) => lists?.includes(id)).map(({ name }) => name) ?? [];
  const onOrOff = (isOn?: boolean) => (isOn === undefined ? undefined : say(isOn ? 'on' : 'off'));

  const lines: Line[] = [
    [say('model'), model === 'none' ? say('noModel') : model],
    [say('promptStyle'), promptStyle && say(promptStyle)],
    [say('gate'), onOrOff(gate)],
    [say('experience'), onOrOff(experience)],
    [say('lists'), lists && (formats.list(listNames) || say('noLists'))],
    ...intentTypeSchema.options.map((intent): Line => [say('budgetOf', { intent: term(intent) }), budgets?.[intent]]),
  ];

  return (
    <ul className={styles.summary}>
      {lines.map(([field, value]) => value && <li key={field}>{say('is', { field, value })}</li>)}
    </ul>
  );
}
