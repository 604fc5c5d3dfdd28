import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, type WebPreferences } from 'electron';
import { appRoot, resourcePath } from '../platform/resources';
import { pageAddress } from './page';
import { MIN_SIZE, recallWindow, rememberWindow } from './window-state';

export const safePreferences: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
  webgl: false,
};

/** What shows before the page has painted, and at its edges during a resize. */
export const backgroundColour = () => (nativeTheme.shouldUseDarkColors ? '#17181a' : '#fbfbfa');

function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

export function setupWindow(): BrowserWindow {
  // A blank bar keeps the place of the menus, which wait for the desk, so that the page does not jump.
  Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: ' ', submenu: [] }]));
  const { maximized, zoomLevel, theme, ...bounds } = recallWindow();
  nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    ...bounds,
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    title: 'Briefdesk',
    // The full-size icon is slow to decode.
    icon: resourcePath('icons', 'icon-128.png'),
    backgroundColor: backgroundColour(),
    webPreferences: {
      ...safePreferences,
      preload: join(appRoot, 'out', 'preload', 'index.cjs'),
      zoomFactor: 1.2 ** zoomLevel,
      devTools: !app.isPackaged,
    },
  });
  void window.loadURL(pageAddress).catch(() => {});
  if (maximized) window.maximize();
  rememberWindow(window);

  app.on('second-instance', () => bringForward(window));
  window.on('closed', () => app.quit());
  // All that matters is in the store, so a page that crashed is simply loaded again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (['crashed', 'oom', 'killed'].includes(reason)) setTimeout(() => window.isDestroyed() || window.reload(), 1000);
  });
  return window;
}
