import { type Applicant, type bandedSchema, extraSchema, pointsChoices } from '@shared/points';
import { Card, Checkbox, NumberField, Select } from '../../kit';
import { useWords } from '../../words';
import { usePointsNames } from './names';
import styles from './Points.module.css';
import words from './words.json';

const NOT_GIVEN = 'not-given';

interface Props {
  applicant: Applicant;
  /** Gives only what changed: leaving a number and ticking a box can come in one click. */
  onChange(change: Applicant): void;
  /** A client's profile stands in for an age or an English level that is left out. */
  hasProfile: boolean;
}

export function ApplicantForm({ applicant, onChange, hasProfile }: Props) {
  const [say, names] = [useWords(words), usePointsNames()];
  const blank = (factor: string) => say(hasProfile && ['age', 'english'].includes(factor) ? 'fromProfile' : 'notGiven');

  const choice = (factor: keyof typeof pointsChoices) => (
    <Select
      label={names.factor(factor)}
      options={[
        { id: NOT_GIVEN, label: blank(factor) },
        ...pointsChoices[factor].options.map((id) => ({ id, label: names.value(id) })),
      ]}
      value={applicant[factor] ?? NOT_GIVEN}
      onChange={(id) => onChange({ [factor]: id === NOT_GIVEN ? undefined : id })}
    />
  );
  const number = (factor: (typeof bandedSchema.options)[number]) => (
    <NumberField
      label={names.factor(factor)}
      placeholder={factor === 'age' ? blank(factor) : say('years')}
      minValue={0}
      maxValue={80}
      value={applicant[factor] ?? Number.NaN}
      onChange={(value) => onChange({ [factor]: Number.isNaN(value) ? undefined : value })}
    />
  );

  return (
    <Card>
      <div className={styles.fields}>
        {choice('visa')}
        {number('age')}
        {choice('english')}
        {choice('education')}
        {number('overseasYears')}
        {number('australianYears')}
        {choice('partner')}
      </div>
      <div className={styles.fields}>
        {extraSchema.options.map((factor) => (
          <Checkbox
            key={factor}
            label={names.factor(factor)}
            isSelected={applicant[factor] ?? false}
            onChange={(held) => onChange({ [factor]: held })}
          />
        ))}
      </div>
    </Card>
  );
}
