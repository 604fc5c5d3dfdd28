import { _electron } from '@playwright/test';
import { electronArguments, ensureElectron } from '../../scripts/electron-runtime.js';
import { appRoot } from '../../src/main/platform/resources';

/** The built app's window, on this data folder. */
export const windowOn = (folder: string) =>
  _electron.launch({
    executablePath: ensureElectron(),
    args: [...electronArguments(), appRoot],
    env: { ...process.env, BRIEFDESK_DATA: folder },
  });
