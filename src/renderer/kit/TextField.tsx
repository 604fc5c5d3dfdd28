import { Search, X } from 'lucide-react';
import {
  NumberField as AriaNumberField,
  SearchField as AriaSearchField,
  TextArea as AriaTextArea,
  TextField as AriaTextField,
  Button,
  Input,
  type NumberFieldProps,
  type SearchFieldProps,
  type TextFieldProps,
} from 'react-aria-components';
import { useWords } from '../words/language';
import { classes } from './classes';
import { FieldParts, type FieldProps } from './Field';
import styles from './Field.module.css';
import words from './words.json';

type Props<Aria> = Omit<Aria, 'className' | 'children'> & FieldProps & { placeholder?: string };

const frame = ({ className, error }: FieldProps) => ({
  className: classes(styles.field, className),
  isInvalid: Boolean(error),
  validationBehavior: 'aria' as const,
});

export function TextField({ placeholder, ...props }: Props<TextFieldProps>) {
  return (
    <AriaTextField {...props} {...frame(props)}>
      <FieldParts {...props}>
        <Input className={styles.control} placeholder={placeholder} />
      </FieldParts>
    </AriaTextField>
  );
}

export function TextArea({ placeholder, rows = 4, ...props }: Props<TextFieldProps> & { rows?: number }) {
  return (
    <AriaTextField {...props} {...frame(props)}>
      <FieldParts {...props}>
        <AriaTextArea className={classes(styles.control, styles.area)} placeholder={placeholder} rows={rows} />
      </FieldParts>
    </AriaTextField>
  );
}

/** An empty field's value is NaN. */
export function NumberField({ placeholder, ...props }: Props<NumberFieldProps>) {
  return (
    <AriaNumberField {...props} {...frame(props)}>
      <FieldParts {...props}>
        <Input className={styles.control} placeholder={placeholder} />
      </FieldParts>
    </AriaNumberField>
  );
}

/** Its label is also its placeholder. */
export function SearchField({ label, placeholder = label, className, ...props }: Props<SearchFieldProps>) {
  const say = useWords(words);
  return (
    <AriaSearchField {...props} aria-label={label} className={classes(styles.search, className)}>
      <Search />
      <Input className={styles.control} placeholder={placeholder} />
      <Button aria-label={say('clear')}>
        <X />
      </Button>
    </AriaSearchField>
  );
}
