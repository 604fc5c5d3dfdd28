import { bandedSchema, extraSchema, type PointsTable } from '@shared/points';
import { type ReactNode, useState } from 'react';
import { useCommand } from '../../desk';
import { Button, ConfirmDialog, FaultMessage, Muted, NumberField, Row } from '../../kit';
import { DateField, type Day } from '../../kit/DateField';
import { useWords } from '../../words';
import { usePointsNames } from './names';
import styles from './Points.module.css';
import words from './words.json';

function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className={styles.group}>
      <legend className={styles.heading}>{title}</legend>
      <div className={styles.figures}>{children}</div>
    </fieldset>
  );
}

export function TableDialog({ table, edited, onClose }: { table: PointsTable; edited: boolean; onClose(): void }) {
  const [say, names] = [useWords(words), usePointsNames()];
  const [draft, setDraft] = useState(table);
  const [asOf, setAsOf] = useState<Day>(table.asOf);
  const save = useCommand('clients.setPointsTable', { inline: true, onSuccess: onClose });

  /** A field for the number under `key` in the part of the table that `holder` picks. */
  function figure(label: string, holder: (table: PointsTable) => object | undefined, key: string) {
    function change(value: number): void {
      const changed = structuredClone(draft);
      Reflect.set(holder(changed) ?? {}, key, value);
      if (!Number.isNaN(value)) setDraft(changed);
    }
    return (
      <NumberField
        key={key}
        label={label}
        minValue={0}
        value={Reflect.get(holder(draft) ?? {}, key)}
        onChange={change}
      />
    );
  }

  return (
    <ConfirmDialog
      size="large"
      title={say('tableTitle')}
      confirmLabel={say('save')}
      isDisabled={!asOf}
      onConfirm={() => asOf && save.mutate({ table: { ...draft, asOf } })}
      onClose={onClose}
    >
      <Row>
        <Muted>{say('tableHelp')}</Muted>
        {edited && (
          <Button variant="link" onPress={() => save.mutate({ table: null })}>
            {say('reset')}
          </Button>
        )}
      </Row>
      <div className={styles.figures}>
        <DateField label={say('asOf')} value={asOf} onChange={setAsOf} />
        {(['passMark', 'ageLimit', 'workCap'] as const).map((key) => figure(say(key), (whole) => whole, key))}
      </div>
      {bandedSchema.options.map((factor) => (
        <Group key={factor} title={names.factor(factor)}>
          {table.bands[factor].map(({ from }, row) => (
            <div key={from} className={styles.band}>
              {figure(say('from'), ({ bands }) => bands[factor][row], 'from')}
              {figure(say('points'), ({ bands }) => bands[factor][row], 'points')}
            </div>
          ))}
        </Group>
      ))}
      {(['visa', 'english', 'education', 'partner'] as const).map((factor) => (
        <Group key={factor} title={names.factor(factor)}>
          {Object.keys(table.choices[factor]).map((value) =>
            figure(names.value(value), ({ choices }) => choices[factor], value),
          )}
        </Group>
      ))}
      <Group title={say('extras')}>
        {extraSchema.options.map((factor) => figure(names.factor(factor), ({ extras }) => extras, factor))}
      </Group>
      <FaultMessage fault={save.error} />
    </ConfirmDialog>
  );
}
