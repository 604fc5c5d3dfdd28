import commandWords from '@resources/messages/commands.json';
import type { MenuCommand } from '@shared/ipc';
import { Search } from 'lucide-react';
import { useState } from 'react';
import {
  Autocomplete,
  Dialog,
  Header,
  Input,
  Menu,
  MenuItem,
  MenuSection,
  Modal,
  ModalOverlay,
  TextField,
} from 'react-aria-components';
import { classes, FaultMessage } from '../kit';
import dialog from '../kit/Dialog.module.css';
import menu from '../kit/Menu.module.css';
import { useWords } from '../words';
import styles from './Palette.module.css';
import { type Entry, usePaletteEntries } from './usePaletteEntries';
import words from './words.json';

interface Props {
  /** A search leaves out the commands. */
  mode: 'palette' | 'search';
  run(command: MenuCommand): void;
  onClose(): void;
}

function Excerpt({ text, sought }: { text: string; sought: string }) {
  const start = text.toLowerCase().indexOf(sought.toLowerCase());
  if (start < 0) return <small>{text}</small>;
  return (
    <small>
      {text.slice(0, start)}
      <mark>{text.slice(start, start + sought.length)}</mark>
      {text.slice(start + sought.length)}
    </small>
  );
}

export function Palette(props: Props) {
  const say = useWords(words);
  const sayCommand = useWords(commandWords);
  const [text, setText] = useState('');
  const { sections, search } = usePaletteEntries(text.trim(), props.mode === 'palette' ? props.run : undefined);
  const filled = (Object.keys(sections) as (keyof typeof sections)[]).filter((name) => sections[name].length > 0);
  const choose = ({ act }: Entry) => {
    props.onClose();
    act();
  };

  return (
    <ModalOverlay isOpen isDismissable onOpenChange={props.onClose} className={classes(dialog.scrim, styles.scrim)}>
      <Modal className={classes(dialog.modal, dialog.medium)}>
        <Dialog aria-label={sayCommand(props.mode)} className={dialog.dialog}>
          <Autocomplete inputValue={text} onInputChange={setText}>
            <TextField autoFocus aria-label={sayCommand(props.mode)} maxLength={500} className={styles.field}>
              <Search />
              <Input placeholder={say(`${props.mode}-hint`)} />
            </TextField>
            <FaultMessage fault={search.error} onRetry={search.refetch} />
            <Menu
              aria-label={say('results')}
              className={styles.results}
              renderEmptyState={() => <p>{say(text ? 'no-results' : 'no-conversations')}</p>}
            >
              {filled.map((name) => (
                <MenuSection key={name} id={`section ${name}`}>
                  <Header>{say(name)}</Header>
                  {sections[name].map((entry) => (
                    <MenuItem
                      key={entry.id}
                      id={entry.id}
                      textValue={entry.label}
                      className={menu.item}
                      onAction={() => choose(entry)}
                    >
                      <span>
                        {entry.label}
                        {entry.excerpt && <Excerpt text={entry.excerpt} sought={text.trim()} />}
                      </span>
                      <small>{entry.aside}</small>
                    </MenuItem>
                  ))}
                </MenuSection>
              ))}
            </Menu>
          </Autocomplete>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
