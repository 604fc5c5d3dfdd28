import { channels } from '@shared/channels';
import type { Answer } from '@shared/ipc';
import { type BrowserWindow, type IpcMainInvokeEvent, ipcMain } from 'electron';
import { isOwnAddress } from './page';

export type Answerer = (request: unknown) => Promise<Answer>;

function isFromPage({ senderFrame }: IpcMainInvokeEvent, window: BrowserWindow): boolean {
  return !window.isDestroyed() && senderFrame === window.webContents.mainFrame && isOwnAddress(senderFrame.url);
}

/** The one way in from a page. Only the top frame of the app's own window is answered. */
export function setupIpc(window: BrowserWindow, answering: () => Promise<Answerer>): void {
  ipcMain.handle(channels.call, async (event, request: unknown) => {
    if (!isFromPage(event, window)) throw new Error('Only the Briefdesk window may call the desk');
    return (await answering())(request);
  });
}
