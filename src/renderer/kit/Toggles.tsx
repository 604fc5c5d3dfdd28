import { Check } from 'lucide-react';
import {
  CheckboxButton,
  CheckboxField,
  SwitchButton,
  SwitchField,
  ToggleButton,
  ToggleButtonGroup,
} from 'react-aria-components';
import field from './Field.module.css';
import type { Option } from './Select';
import styles from './Toggles.module.css';

interface Props {
  label: string;
  hideLabel?: boolean;
  isSelected: boolean;
  onChange(isSelected: boolean): void;
  isDisabled?: boolean;
}

export function Switch({ label, hideLabel, ...props }: Props) {
  return (
    <SwitchField {...props}>
      <SwitchButton className={styles.toggle}>
        <span className={styles.track} />
        <span className={hideLabel ? field.unseen : undefined}>{label}</span>
      </SwitchButton>
    </SwitchField>
  );
}

export function Checkbox({ label, hideLabel, ...props }: Props) {
  return (
    <CheckboxField {...props}>
      <CheckboxButton className={styles.toggle}>
        <span className={styles.box}>{props.isSelected && <Check />}</span>
        <span className={hideLabel ? field.unseen : undefined}>{label}</span>
      </CheckboxButton>
    </CheckboxField>
  );
}

interface SegmentedProps<Id extends string> {
  label: string;
  options: Option<Id>[];
  value: Id;
  onChange(id: Id): void;
}

/** One of a few short choices, all in view. */
export function Segmented<Id extends string>({ label, options, value, onChange }: SegmentedProps<Id>) {
  return (
    <ToggleButtonGroup aria-label={label} className={styles.segmented} selectedKeys={[value]} disallowEmptySelection>
      {options.map(({ id, label }) => (
        <ToggleButton key={id} id={id} onPress={() => onChange(id)}>
          {label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
