import commandWords from '@resources/messages/commands.json';
import { menuCommandSchema } from '@shared/ipc';
import { Dialog } from '../kit';
import { useWords } from '../words';
import styles from './ShortcutsDialog.module.css';
import { keysOf } from './shortcuts';
import words from './words.json';

export function ShortcutsDialog({ onClose }: { onClose(): void }) {
  const say = useWords(words);
  const sayCommand = useWords(commandWords);
  const rows = [
    [say('key-send'), 'Enter'],
    [say('key-new-line'), 'Shift+Enter'],
    [say('key-stop'), 'Esc'],
    ...menuCommandSchema.options.map((command) => [sayCommand(command), keysOf(command)]),
  ];
  return (
    <Dialog size="medium" title={sayCommand('shortcuts')} onClose={onClose}>
      <dl className={styles.shortcuts}>
        {rows.map(([label, keys]) => (
          <div key={keys}>
            <dt>{label}</dt>
            <dd>
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
