import messages from '@resources/messages/desktop.json';
import storeMessages from '@resources/messages/store.json';
import { asFault, faultsFrom } from '@shared/fault';
import { app, BrowserWindow, dialog } from 'electron';
import { dataFolder } from '../platform/folders';
import { languageOf } from './language';

/** Says why the data folder cannot be used, in a dialog and on standard error. */
export async function explainAndQuit(error: unknown): Promise<void> {
  const isFile = ['ENOTDIR', 'EEXIST'].includes(Reflect.get(Object(error), 'code'));
  const { wording } = isFile ? faultsFrom(storeMessages)('not-a-folder', { folder: dataFolder() }) : asFault(error);
  process.stderr.write(`${wording.en}\n`);
  await app.whenReady();
  for (const window of BrowserWindow.getAllWindows()) window.hide();
  // The settings may be what cannot be read.
  const language = languageOf('system');
  await dialog.showMessageBox({
    type: 'error',
    title: 'Briefdesk',
    message: messages['cannot-open'][language],
    detail: `${wording[language]}\n\n${dataFolder()}`,
    buttons: [messages.quit[language]],
  });
  app.exit(1);
}
