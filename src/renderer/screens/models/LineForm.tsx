import { useState } from 'react';
import { Button, TextField } from '../../kit';
import styles from './ModelPicker.module.css';

interface Props {
  label: string;
  placeholder?: string;
  action: string;
  saved?: string;
  secret?: boolean;
  isPending?: boolean;
  /** May return what is wrong with the text. */
  onSubmit(text: string): string | undefined;
}

/** One field and its button. */
export function LineForm({ label, placeholder = label, action, saved = '', secret, isPending, onSubmit }: Props) {
  const [text, setText] = useState(saved);
  const [error, setError] = useState<string>();
  const isChanged = text.trim() !== saved;
  return (
    <form
      className={styles.line}
      onSubmit={(event) => {
        event.preventDefault();
        setError(isChanged ? onSubmit(text.trim()) : undefined);
      }}
    >
      <TextField
        hideLabel
        type={secret ? 'password' : 'text'}
        autoComplete="off"
        label={label}
        placeholder={placeholder}
        error={error}
        value={text}
        onChange={setText}
      />
      <Button type="submit" isDisabled={!isChanged} isPending={isPending}>
        {action}
      </Button>
    </form>
  );
}
