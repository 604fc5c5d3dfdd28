import commandWords from '@resources/messages/commands.json';
import type { MenuCommand } from '@shared/ipc';
import { Search } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { classes, FaultMessage } from '../kit';
import dialog from '../kit/Dialog.module.css';
import { isComposing } from '../screens/composer/keys';
import { useWords } from '../words';
import styles from './Palette.module.css';
import { optionId, PaletteOption } from './PaletteOption';
import { type Entry, usePaletteEntries } from './usePaletteEntries';
import words from './words.json';

interface Props {
  /** A search leaves out the commands. */
  mode: 'palette' | 'search';
  run(command: MenuCommand): void;
  onClose(): void;
}

/**
 * The first result is always the one that Enter takes. React Aria's Autocomplete loses it when results arrive after
 * the keystroke or the text comes from an input method, and both are the usual case here.
 */
export function Palette({ mode, run, onClose }: Props) {
  const say = useWords(words);
  const title = useWords(commandWords)(mode);
  const [text, setText] = useState('');
  const [activeId, setActiveId] = useState<string>();
  const { sections, search } = usePaletteEntries(text.trim(), mode === 'palette' ? run : undefined);
  const filled = (Object.keys(sections) as (keyof typeof sections)[]).filter((name) => sections[name].length > 0);
  const entries = filled.flatMap((name) => sections[name]);
  const active = entries.find(({ id }) => id === activeId) ?? entries[0];

  function choose({ act }: Entry) {
    onClose();
    act();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!active || isComposing(event) || !['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') return choose(active);
    const next =
      entries.at((entries.indexOf(active) + (event.key === 'ArrowDown' ? 1 : -1)) % entries.length) ?? active;
    setActiveId(next.id);
    document.getElementById(optionId(next))?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className={classes(dialog.scrim, styles.scrim)}>
      <Modal className={classes(dialog.modal, dialog.medium)}>
        <Dialog aria-label={title} className={dialog.dialog}>
          <div className={styles.field}>
            <Search />
            <input
              autoFocus
              role="combobox"
              aria-label={title}
              aria-expanded={Boolean(active)}
              aria-controls={active && 'palette-results'}
              aria-activedescendant={active && optionId(active)}
              placeholder={say(`${mode}-hint`)}
              maxLength={500}
              value={text}
              onKeyDown={onKeyDown}
              onChange={({ target }) => {
                setText(target.value);
                setActiveId(undefined);
              }}
            />
          </div>
          <FaultMessage fault={search.error} onRetry={search.refetch} />
          {active ? (
            <div id="palette-results" role="listbox" aria-label={say('results')} className={styles.results}>
              {filled.map((name) => (
                <fieldset key={name} aria-label={say(name)}>
                  <p aria-hidden>{say(name)}</p>
                  {sections[name].map((entry) => (
                    <PaletteOption
                      key={entry.id}
                      entry={entry}
                      active={entry === active}
                      onPoint={() => setActiveId(entry.id)}
                      onChoose={() => choose(entry)}
                    />
                  ))}
                </fieldset>
              ))}
            </div>
          ) : (
            <p role="status" className={styles.nothing}>
              {!search.isFetching && say(text ? 'no-results' : 'no-conversations')}
            </p>
          )}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
