import commands from '@resources/messages/commands.json';
import labels from '@resources/messages/menus.json';
import { channels, type MenuCommand, screenCommands, shortcuts } from '@shared/ipc';
import type { Language } from '@shared/wording';
import { app, type BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';

type Item = MenuItemConstructorOptions;
type Role = keyof typeof labels & NonNullable<Item['role']>;

const line: Item = { type: 'separator' };

function itemMakers(window: BrowserWindow, language: Language) {
  return {
    roles: (...roles: Role[]): Item[] => roles.map((role) => ({ role, label: labels[role][language] })),
    send: (...names: MenuCommand[]): Item[] =>
      names.map((command) => ({
        id: command,
        label: commands[command][language],
        accelerator: shortcuts[command],
        registerAccelerator: false,
        click: () => window.webContents.send(channels.menu, command),
      })),
    menu: (name: keyof typeof labels, ...groups: Item[][]): Item => ({
      label: labels[name][language],
      submenu: groups
        .filter((group) => group.length > 0)
        .flatMap((group, index) => (index > 0 ? [line, ...group] : group)),
    }),
  };
}

function menuBar({ roles, send, menu }: ReturnType<typeof itemMakers>): Item[] {
  const onMac = (...items: Item[]) => (process.platform === 'darwin' ? items : []);
  const offMac = (...items: Item[]) => (process.platform === 'darwin' ? [] : items);
  // The role's own shortcut needs Shift on most keyboards.
  const zoomInAlias: Item = { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false };
  return [
    ...onMac(menu('app', roles('about'), send('settings'), roles('hide', 'hideOthers', 'unhide'), roles('quit'))),
    menu('file', send('new-conversation', 'new-client'), offMac(...send('settings')), offMac(...roles('quit'))),
    menu('edit', roles('undo', 'redo'), roles('cut', 'copy', 'paste', 'selectAll'), send('search')),
    menu(
      'view',
      send('palette', 'toggle-sidebar', 'toggle-inspector'),
      [...roles('zoomIn', 'zoomOut', 'resetZoom'), zoomInAlias],
      roles('togglefullscreen'),
      app.isPackaged ? [] : roles('toggleDevTools'),
    ),
    menu('go', send(...screenCommands)),
    ...onMac(menu('window', roles('minimize', 'zoom', 'close'))),
    menu('help', send('shortcuts'), offMac(...roles('about'))),
  ];
}

/** The menu bar, and the menu for a right click on text. */
export function setMenus(window: BrowserWindow, language: Language): void {
  const makers = itemMakers(window, language);
  app.setAboutPanelOptions({ applicationName: 'Briefdesk', applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuBar(makers)));
  window.webContents.removeAllListeners('context-menu').on('context-menu', (_event, { isEditable, selectionText }) => {
    const items = isEditable ? makers.roles('cut', 'copy', 'paste', 'selectAll') : makers.roles('copy');
    if (isEditable || selectionText) Menu.buildFromTemplate(items).popup({ window });
  });
}
