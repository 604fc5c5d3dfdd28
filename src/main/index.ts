import { setupConfinement } from './desktop/confinement';
import { setupIpc } from './desktop/ipc';
import { setupOffline } from './desktop/offline';
import { pageDelivered, registerPageScheme, setupPage } from './desktop/page';
import { setupProfile } from './desktop/profile';
import { setupWindow } from './desktop/window';
import { dataFolder } from './platform/folders';

async function main(): Promise<void> {
  const folder = dataFolder();
  if (!setupProfile(folder)) return;
  registerPageScheme();
  setupOffline();
  setupConfinement();

  await setupPage();
  const window = setupWindow();
  // The page's first calls wait for the desk.
  const answering = pageDelivered(window)
    .then(() => import('./desktop/front'))
    .then(({ setupFront }) => setupFront(window, folder));
  setupIpc(window, answering);
  await answering;
}

main().catch(async (error) => (await import('./desktop/cannot-open')).explainAndQuit(error));
