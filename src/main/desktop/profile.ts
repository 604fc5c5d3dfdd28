import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

/**
 * Keeps Chromium's files inside the data folder, which also makes its lock one a folder.
 * False if another window has the folder: that one is brought forward, and this one quits.
 */
export function setupProfile(folder: string): boolean {
  const profile = join(folder, 'window');
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  // On a full or read-only disk the lock fails just as if it were taken, and the app would vanish without a word.
  const probe = join(profile, `probe-${process.pid}`);
  try {
    writeFileSync(probe, 'Briefdesk');
  } finally {
    rmSync(probe, { force: true });
  }
  app.setPath('userData', profile);
  app.setPath('sessionData', profile);
  app.commandLine.appendSwitch('disable-http-cache');
  enableCompileCache(join(profile, 'compiled'));
  const isFirst = app.requestSingleInstanceLock();
  if (!isFirst) app.quit();
  return isFirst;
}
