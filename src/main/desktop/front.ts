import { flushCompileCache } from 'node:module';
import { asFault } from '@shared/fault';
import { channels } from '@shared/ipc';
import type { Notice } from '@shared/notice';
import { app, type BrowserWindow } from 'electron';
import Store from 'electron-store';
import { type Desk, openDesk } from '../desk';
import { answerer } from './answer';
import { applySettings } from './appearance';
import { desktopHandlers } from './calls';
import type { Answerer } from './ipc';
import { keysInKeychain } from './keychain';
import { setupReminders } from './reminders';
import { systemProxy } from './system-proxy';
import { forkUtility } from './utility';

const SETTLING_MS = 500;
const CLOSE_PATIENCE_MS = 3000;

function closeOnQuit(desk: Desk): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    setTimeout(() => app.exit(), CLOSE_PATIENCE_MS);
    void desk.close().finally(() => app.exit());
  });
}

/** Electron's own answer to a stray error is a stack trace in a dialog that blocks everything, even quitting. */
function warnOfStrayErrors(notify: (notice: Notice) => void): void {
  const warn = (error: unknown) => notify({ kind: 'warning', wording: asFault(error).wording });
  process.on('uncaughtException', warn).on('unhandledRejection', warn);
}

/** Opens the desk for the window, and returns what answers the page's calls. */
export async function setupFront(window: BrowserWindow, folder: string): Promise<Answerer> {
  // Until the page has settled it may not be listening, so a warning from opening the folder is held.
  let held: Notice[] | undefined = [];
  const followSettings = (): Promise<void> =>
    desk.settings.get().then((settings) => (window.isDestroyed() ? undefined : applySettings(window, settings)));

  function notify(notice: Notice): void {
    if (window.isDestroyed()) return;
    if (notice.kind === 'changed' && notice.area === 'settings') void followSettings();
    if (held && notice.kind === 'warning') held.push(notice);
    else window.webContents.send(channels.notice, notice);
  }

  function settle(): void {
    const warnings = held ?? [];
    held = undefined;
    warnings.forEach(notify);
    if (!window.isDestroyed()) desk.start();
    flushCompileCache();
  }

  const desk = openDesk({
    folder,
    notify,
    keys: keysInKeychain(folder),
    spawn: forkUtility,
    systemProxy,
    openSettingsFile: (cwd) => new Store({ cwd, name: 'settings', configFileMode: 0o600 }),
  });
  closeOnQuit(desk);
  setupReminders(window, desk, notify);
  warnOfStrayErrors(notify);
  await followSettings();

  const savePaths = new Set<string>();
  setTimeout(settle, SETTLING_MS);
  return answerer({ ...desk, desktop: desktopHandlers(window, savePaths, desk) }, savePaths);
}
