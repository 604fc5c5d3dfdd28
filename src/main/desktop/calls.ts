import { writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import messages from '@resources/messages/reading.json';
import type { Handlers } from '@shared/calls/call';
import type { desktopCalls } from '@shared/calls/desktop';
import { faultsFrom } from '@shared/fault';
import { app, type BrowserWindow, dialog, type OpenDialogOptions, shell } from 'electron';
import type { Desk } from '../desk';
import { copyToClipboard } from './clipboard';
import { printToPdf } from './print';

const filtersFor = (extensions: string[] = []) =>
  extensions.length > 0 ? [{ name: extensions.map((extension) => `.${extension}`).join(' '), extensions }] : [];

/** The suggested name often comes from a title or a client's name, and must not choose the folder. */
const asFileName = (name: string) => name.replace(/[\\/:*?"<>|\p{Cc}]/gu, ' ').replace(/^[\s.]+/, '');

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return homedir();
  }
}

/** Each path that a save dialog gives is added to `savePaths`. */
export function desktopHandlers(
  window: BrowserWindow,
  savePaths: Set<string>,
  desk: Desk,
): Handlers<typeof desktopCalls> {
  let saveFolder: string | undefined;

  async function choose(options: OpenDialogOptions): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, options);
    return canceled ? [] : filePaths;
  }

  return {
    chooseFiles: ({ extensions, many }) =>
      choose({ filters: filtersFor(extensions), properties: many ? ['openFile', 'multiSelections'] : ['openFile'] }),
    chooseFolder: async () => (await choose({ properties: ['openDirectory'] }))[0] ?? null,
    async chooseSavePath({ name, extensions }) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(saveFolder ?? documentsFolder(), asFileName(name)),
        filters: filtersFor(extensions),
        properties: ['createDirectory', 'showOverwriteConfirmation', 'dontAddToRecent'],
      });
      if (canceled || !filePath) return null;
      saveFolder = dirname(filePath);
      savePaths.add(filePath);
      return filePath;
    },
    copy: copyToClipboard,
    printPdf: async ({ html, path }) => writeFile(path, await printToPdf(html)),
    async openDocument(document) {
      const problem = await shell.openPath(await desk.library.original(document));
      if (problem) throw faultsFrom(messages)('not-opened', { problem });
    },
    openLink: ({ url }) => shell.openExternal(new URL(url).href),
  };
}
