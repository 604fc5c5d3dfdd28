import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { Button, ComboBox, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import { useDesk } from '../../desk';
import { classes, Muted } from '../../kit';
import { FieldParts, type FieldProps } from '../../kit/Field';
import field from '../../kit/Field.module.css';
import menu from '../../kit/Menu.module.css';
import { useWords } from '../../words';
import styles from './Clients.module.css';
import words from './words.json';

interface Props extends FieldProps {
  value: string | null;
  onChange(clientId: string | null): void;
  /** A client who is not offered. */
  except?: string | null;
  autoFocus?: boolean;
}

const OFFERED = 50;

/** Chooses a client by typing some of their name or number, as the search does. */
export function ClientPicker({ value, onChange, except, autoFocus, ...parts }: Props) {
  const say = useWords(words);
  const { data: all = [] } = useDesk('clients.list');
  const [typed, setTyped] = useState<string>();
  const { data } = useDesk('clients.roster', { text: typed ?? '', limit: OFFERED }, { keepPrevious: true });
  const offered = (data?.clients ?? []).filter(({ id }) => id !== except);
  return (
    <ComboBox
      className={classes(field.field, parts.className)}
      autoFocus={autoFocus}
      allowsEmptyCollection
      items={offered}
      value={value}
      onChange={(id) => {
        setTyped(undefined);
        onChange(id === null ? null : String(id));
      }}
      inputValue={typed ?? all.find(({ id }) => id === value)?.label ?? ''}
      onInputChange={(text) => {
        setTyped(text);
        if (!text) onChange(null);
      }}
    >
      <FieldParts {...parts}>
        <div className={styles.picker}>
          <Input className={field.control} placeholder={say('pickClient')} />
          <Button>
            <ChevronDown />
          </Button>
        </div>
      </FieldParts>
      <Popover className={menu.popover} offset={4}>
        <ListBox
          className={menu.list}
          items={offered}
          renderEmptyState={() => <Muted className={menu.item}>{say('noneFound')}</Muted>}
        >
          {({ id, name, label, fileNumber }) => (
            <ListBoxItem id={id} textValue={label} className={menu.item}>
              <span>{name}</span>
              <small>{fileNumber}</small>
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
