import { app, type Session } from 'electron';
import { isOwnAddress, printAddress } from './page';

function keepOffline(session: Session): void {
  // Chromium fetches its dictionaries past `webRequest`.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.webRequest.onBeforeRequest(({ url }, decide) => {
    decide({ cancel: !isOwnAddress(url) && url !== printAddress && !/^(data|blob|devtools):/.test(url) });
  });
}

/** Chromium itself reaches no network. What the user has allowed goes through the desk's guard, on Node's stack. */
export function setupOffline(): void {
  // Every session is given a proxy that cannot be found. Other names stay resolvable, for a firm's proxy script.
  app.commandLine.appendSwitch('proxy-server', 'nowhere.invalid:1');
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP nowhere.invalid ~NOTFOUND');
  app.commandLine.appendSwitch('disable-background-networking');
  app.on('session-created', keepOffline);
}
