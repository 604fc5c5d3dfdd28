import { channels } from '@shared/channels';
import type { Notice } from '@shared/notice';
import { app, type BrowserWindow } from 'electron';
import Store from 'electron-store';
import { type Desk, openDesk } from '../desk';
import { answerer } from './answer';
import { applySettings } from './appearance';
import { desktopHandlers } from './calls';
import type { Answerer } from './ipc';
import { keysInKeychain } from './keychain';
import { forkUtility } from './utility';

const CLOSE_PATIENCE_MS = 3000;

function closeOnQuit(desk: Desk): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    setTimeout(() => app.exit(), CLOSE_PATIENCE_MS);
    void desk.close().finally(() => app.exit());
  });
}

/** Opens the desk for the window, and returns what answers the page's calls. */
export async function setupFront(window: BrowserWindow, folder: string): Promise<Answerer> {
  // The page is listening by the time of its first call. A warning from opening the folder waits until then.
  let held: Notice[] | undefined = [];
  const send = (notice: Notice) => window.isDestroyed() || window.webContents.send(channels.notice, notice);
  const followSettings = async () => window.isDestroyed() || applySettings(window, await desk.settings.get());

  const desk = openDesk({
    folder,
    keys: keysInKeychain(folder),
    spawn: forkUtility,
    openSettingsFile: (cwd) => new Store({ cwd, name: 'settings', configFileMode: 0o600 }),
    notify(notice) {
      if (notice.kind === 'changed' && notice.area === 'settings') void followSettings();
      if (held) held.push(notice);
      else send(notice);
    },
  });
  closeOnQuit(desk);
  await followSettings();

  const savePaths = new Set<string>();
  const answer = answerer({ ...desk, desktop: desktopHandlers(window, savePaths) }, savePaths);
  return (request) => {
    if (held) {
      setTimeout((notices) => notices.forEach(send), 500, held);
      setTimeout(() => desk.start(), 500);
      held = undefined;
    }
    return answer(request);
  };
}
