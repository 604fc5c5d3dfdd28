import commandWords from '@resources/messages/commands.json';
import type { MenuCommand } from '@shared/ipc';
import { type LucideIcon, PanelLeft, Search, Settings, SquarePen } from 'lucide-react';
import { IconButton } from '../kit';
import type { Route } from '../navigation';
import { useWords } from '../words';
import { ConversationTree } from './ConversationTree';
import styles from './Sidebar.module.css';
import { plainScreens, useOffered } from './screens';
import { keysOf } from './shortcuts';
import words from './words.json';

export function Sidebar({ route, run }: { route: Route; run(command: MenuCommand): void }) {
  const say = useWords(words);
  const sayCommand = useWords(commandWords);
  const offered = useOffered();

  const link = (command: MenuCommand, Icon: LucideIcon, withKeys = false) => (
    <button
      key={command}
      type="button"
      className={styles.link}
      aria-current={route.screen === command ? 'page' : undefined}
      onClick={() => run(command)}
    >
      <Icon />
      <span>{sayCommand(command)}</span>
      {withKeys && <kbd aria-hidden>{keysOf(command)}</kbd>}
    </button>
  );

  return (
    <nav aria-label={say('sidebar')} className={styles.sidebar}>
      <div className={styles.brand}>
        <strong>Briefdesk</strong>
        <IconButton
          icon={Settings}
          label={sayCommand('settings')}
          aria-pressed={route.screen === 'settings'}
          onPress={() => run('settings')}
        />
        <IconButton icon={PanelLeft} label={sayCommand('toggle-sidebar')} onPress={() => run('toggle-sidebar')} />
      </div>
      <div className={styles.actions}>
        {link('new-conversation', SquarePen, true)}
        {link('search', Search, true)}
      </div>
      <ConversationTree route={route} onNewClient={() => run('new-client')} />
      <div className={styles.screens}>
        {Object.entries(plainScreens).map(([screen, { icon }]) => offered(screen) && link(screen as MenuCommand, icon))}
      </div>
    </nav>
  );
}
