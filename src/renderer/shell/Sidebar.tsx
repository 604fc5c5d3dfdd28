import commandWords from '@resources/messages/commands.json';
import { SOON_DAYS } from '@shared/calls/due';
import type { MenuCommand } from '@shared/ipc';
import { type LucideIcon, PanelLeft, Search, Settings, SquarePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDesk } from '../desk';
import { Badge, IconButton } from '../kit';
import type { Route } from '../navigation';
import { useWords } from '../words';
import { ConversationTree } from './ConversationTree';
import styles from './Sidebar.module.css';
import { plainScreens } from './screens';
import { keysOf } from './shortcuts';
import { useOffered } from './useOffered';
import words from './words.json';

const DAILY = ['due', 'clients', 'library', 'check', 'phrases'];

/** What is overdue, due within the week, or waiting for a yes. */
function DueCount() {
  const say = useWords(words);
  const { overdue = 0, soon = 0, proposed = 0 } = useDesk('due.counts', undefined, { alsoOn: ['library'] }).data ?? {};
  if (overdue + soon + proposed === 0) return null;
  return (
    <div title={say('due-count', { overdue, soon, proposed, days: SOON_DAYS })}>
      <Badge tone={overdue > 0 ? 'danger' : 'warn'}>{overdue + soon + proposed}</Badge>
    </div>
  );
}

export function Sidebar({ route, run }: { route: Route; run(command: MenuCommand): void }) {
  const say = useWords(words);
  const sayCommand = useWords(commandWords);
  const offered = useOffered();

  const link = (command: MenuCommand, Icon: LucideIcon, aside?: ReactNode) => (
    <button
      key={command}
      type="button"
      className={styles.link}
      aria-current={route.screen === command ? 'page' : undefined}
      onClick={() => run(command)}
    >
      <Icon />
      <span>{sayCommand(command)}</span>
      {aside}
    </button>
  );

  const keys = (command: MenuCommand) => <kbd aria-hidden>{keysOf(command)}</kbd>;
  const screens = Object.entries(plainScreens).filter(([screen]) => offered(screen));
  const links = (chosen: typeof screens) =>
    chosen.map(([screen, { icon }]) => link(screen as MenuCommand, icon, screen === 'due' && <DueCount />));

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
        {link('new-conversation', SquarePen, keys('new-conversation'))}
        {link('search', Search, keys('search'))}
      </div>
      <div className={styles.actions}>
        {links(DAILY.flatMap((name) => screens.filter(([screen]) => screen === name)))}
      </div>
      <ConversationTree route={route} onNewClient={() => run('new-client')} />
      <div className={styles.screens}>{links(screens.filter(([screen]) => !DAILY.includes(screen)))}</div>
    </nav>
  );
}
