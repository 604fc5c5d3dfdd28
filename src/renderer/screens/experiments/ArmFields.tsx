import { type ArmName, armNameSchema } from '@shared/calls/learning';
import { intentTypeSchema } from '@shared/intent';
import { type Setup, setupSchema } from '@shared/setup';
import { Fragment, type ReactNode } from 'react';
import { Checkbox, Disclosure, NumberField, Select, Switch } from '../../kit';
import { useTerms, useWords } from '../../words';
import { useListedModels } from '../models/useListedModels';
import styles from './experiments.module.css';
import words from './words.json';

type Arms = Record<ArmName, Setup>;
type Control = (
  field: { label: string; hideLabel: true },
  arm: Setup,
  change: (fields: Partial<Setup>) => void,
) => ReactNode;

interface Props {
  arms: Arms;
  lists: { id: string; name: string }[];
  onChange(arms: Arms): void;
}

function useModelOptions(arms: Arms) {
  const say = useWords(words);
  const listed = useListedModels() ?? [];
  const refs = new Set([
    ...listed.filter(({ embedding }) => !embedding).map(({ ref }) => ref),
    arms.a.model,
    arms.b.model,
    'none',
  ]);
  return [...refs].map((id) => ({ id, label: id === 'none' ? say('noModel') : id }));
}

/** Both set-ups, a row for each thing that can differ. */
export function ArmFields({ arms, lists, onChange }: Props) {
  const say = useWords(words);
  const term = useTerms();
  const models = useModelOptions(arms);
  const promptStyles = setupSchema.shape.promptStyle.options.map((id) => ({ id, label: say(id) }));

  const row = (title: string, control: Control) => (
    <Fragment key={title}>
      <span>{title}</span>
      {armNameSchema.options.map((name) => (
        <Fragment key={name}>
          {control(
            { label: say('fieldOf', { field: title, arm: name.toUpperCase() }), hideLabel: true },
            arms[name],
            (fields) => onChange({ ...arms, [name]: { ...arms[name], ...fields } }),
          )}
        </Fragment>
      ))}
    </Fragment>
  );

  return (
    <>
      <div className={styles.grid}>
        <span />
        <strong>{say('arm', { arm: 'A' })}</strong>
        <strong>{say('arm', { arm: 'B' })}</strong>
        {row(say('model'), (field, arm, change) => (
          <Select {...field} options={models} value={arm.model} onChange={(model) => change({ model })} />
        ))}
        {row(say('promptStyle'), (field, arm, change) => (
          <Select
            {...field}
            options={promptStyles}
            value={arm.promptStyle}
            onChange={(promptStyle) => change({ promptStyle })}
          />
        ))}
        {(['gate', 'experience'] as const).map((part) =>
          row(say(part), (field, arm, change) => (
            <Switch {...field} isSelected={arm[part]} onChange={(isOn) => change({ [part]: isOn })} />
          )),
        )}
      </div>
      <Disclosure title={say('more')}>
        <div className={styles.grid}>
          {intentTypeSchema.options.map((intent) =>
            row(term(intent), (field, { budgets }, change) => (
              <NumberField
                {...field}
                minValue={20}
                maxValue={5000}
                step={1}
                value={budgets[intent]}
                onChange={(value) => change({ budgets: { ...budgets, [intent]: value || budgets[intent] } })}
              />
            )),
          )}
          {lists.map(({ id, name }) =>
            row(name, (field, { lists: chosen = [] }, change) => (
              <Checkbox
                {...field}
                isSelected={chosen.includes(id)}
                onChange={(isOn) => change({ lists: isOn ? [...chosen, id] : chosen.filter((other) => other !== id) })}
              />
            )),
          )}
        </div>
      </Disclosure>
    </>
  );
}
