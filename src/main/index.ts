import { once } from '@shared/once';
import { setupConfinement } from './desktop/confinement';
import { setupIpc } from './desktop/ipc';
import { setupOffline } from './desktop/offline';
import { registerPageScheme, setupPage } from './desktop/page';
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
  // Opening the desk holds the thread that shows the page, so it waits for the page's first call, made once it is drawn.
  setupIpc(
    window,
    once(() => import('./desktop/front').then(({ setupFront }) => setupFront(window, folder)).catch(giveUp)),
  );
}

async function giveUp(error: unknown): Promise<never> {
  await (await import('./desktop/cannot-open')).explainAndQuit(error);
  return new Promise(() => {});
}

main().catch(giveUp);
