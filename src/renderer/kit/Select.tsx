import { Check, ChevronDown } from 'lucide-react';
import { Select as AriaSelect, Button, ListBox, ListBoxItem, Popover, SelectValue } from 'react-aria-components';
import { useWords } from '../words/language';
import { classes } from './classes';
import { FieldParts, type FieldProps } from './Field';
import styles from './Field.module.css';
import menu from './Menu.module.css';
import words from './words.json';

export interface Option<Id extends string> {
  id: Id;
  label: string;
}

interface Props<Id extends string> extends FieldProps {
  options: Option<Id>[];
  value: Id | null;
  onChange(id: Id): void;
  placeholder?: string;
  isDisabled?: boolean;
}

export function Select<Id extends string>({ options, value, onChange, placeholder, isDisabled, ...field }: Props<Id>) {
  const say = useWords(words);
  return (
    <AriaSelect
      className={classes(styles.field, field.className)}
      value={value}
      onChange={(id) => id !== null && onChange(id as Id)}
      placeholder={placeholder ?? say('choose')}
      isDisabled={isDisabled}
      isInvalid={Boolean(field.error)}
    >
      <FieldParts {...field}>
        <Button className={classes(styles.control, styles.select)}>
          <SelectValue>{({ selectedText, defaultChildren }) => selectedText || defaultChildren}</SelectValue>
          <ChevronDown />
        </Button>
      </FieldParts>
      <Popover className={menu.popover} offset={4}>
        <ListBox className={menu.list}>
          {options.map(({ id, label }) => (
            <ListBoxItem key={id} id={id} textValue={label} className={menu.item}>
              <span>{label}</span>
              {id === value && <Check />}
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}
