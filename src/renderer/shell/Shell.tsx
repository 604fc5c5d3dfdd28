import commandWords from '@resources/messages/commands.json';
import type { MenuCommand } from '@shared/ipc';
import type { Source } from '@shared/turn';
import { PanelLeft } from 'lucide-react';
import { useState } from 'react';
import { classes, IconButton } from '../kit';
import { Boundary } from '../kit/Boundary';
import { NavigationContext, type Route } from '../navigation';
import { ConversationScreen } from '../screens/conversation/ConversationScreen';
import { useWords } from '../words';
import styles from './Shell.module.css';
import { ShortcutsDialog } from './ShortcutsDialog';
import { Sidebar } from './Sidebar';
import {
  ClientScreen,
  DocumentViewer,
  NewClientDialog,
  Palette,
  plainScreens,
  SettingsScreen,
  SourceDialog,
} from './screens';
import { useMenuCommands } from './shortcuts';
import { usePanes } from './usePanes';
import { useRoute } from './useRoute';

type Overlay = Extract<MenuCommand, 'palette' | 'search' | 'new-client' | 'shortcuts'>;

export function Shell() {
  const sayCommand = useWords(commandWords);
  const panes = usePanes();
  const { route, lastConversation, go: setRoute } = useRoute();
  const [overlay, setOverlay] = useState<Overlay>();
  const [source, openSource] = useState<Source>();
  const Viewer = source?.documentId ? DocumentViewer : SourceDialog;
  const closeOverlay = () => setOverlay(undefined);

  function go(next: Route) {
    panes.shutDrawer();
    openSource(undefined);
    closeOverlay();
    setRoute(next);
  }

  function run(command: MenuCommand) {
    switch (command) {
      case 'palette':
      case 'search':
      case 'new-client':
      case 'shortcuts':
        return setOverlay(command);
      case 'toggle-sidebar':
        return panes.toggleSidebar();
      case 'toggle-inspector':
        return panes.showInspector(!panes.inspector);
      case 'new-conversation':
        return go({ screen: 'conversation' });
      case 'conversation':
        return go(lastConversation);
      default:
        return go({ screen: command });
    }
  }

  function screen() {
    if (route.screen === 'conversation')
      return <ConversationScreen route={route} inspecting={panes.inspector} onInspecting={panes.showInspector} />;
    if (route.screen === 'client') return <ClientScreen key={route.clientId} clientId={route.clientId} />;
    if (route.screen === 'settings') return <SettingsScreen section={route.section} />;
    const { Screen } = plainScreens[route.screen];
    return <Screen />;
  }

  useMenuCommands(run);

  return (
    <NavigationContext value={{ go, openSource }}>
      <div className={classes(styles.shell, panes.narrow && styles.narrow)}>
        {panes.sidebar && <Sidebar route={route} run={run} />}
        {panes.sidebar && panes.narrow && <div className={styles.scrim} onPointerDown={panes.shutDrawer} />}
        <main className={classes(styles.main, !panes.sidebar && styles.alone)}>
          {!panes.sidebar && (
            <IconButton
              icon={PanelLeft}
              label={sayCommand('toggle-sidebar')}
              className={styles.reveal}
              onPress={panes.toggleSidebar}
            />
          )}
          <Boundary key={route.screen}>{screen()}</Boundary>
        </main>
      </div>
      <Boundary>
        {(overlay === 'palette' || overlay === 'search') && <Palette mode={overlay} run={run} onClose={closeOverlay} />}
        {overlay === 'new-client' && <NewClientDialog onClose={closeOverlay} />}
        {overlay === 'shortcuts' && <ShortcutsDialog onClose={closeOverlay} />}
        {source && <Viewer source={source} onClose={() => openSource(undefined)} />}
      </Boundary>
    </NavigationContext>
  );
}
