// An Electron entry that starts Briefdesk, or with --empty a bare window, and prints the moment its text field is
// focused and painted, and the moment that the desk has answered. No debugger is attached, which would slow both and flatter the ratio.
import { app, BrowserWindow, Menu } from 'electron';

// The compiled code is saved once the window has settled. Quitting sooner would make every launch a first one.
const STAY_MS = 1000;

const USABLE = `new Promise((done) => {
  const look = () => document.activeElement?.matches('textarea')
    ? requestAnimationFrame(() => setTimeout(() => done(Date.now())))
    : setTimeout(look, 4);
  look();
})`;

const ANSWERED = `Promise.resolve(window.briefdesk?.call({ area: 'conversations', name: 'list' })).then(Date.now)`;

app.once('web-contents-created', (_event, contents) =>
  contents.once('dom-ready', async () => {
    console.log(`usable ${await contents.executeJavaScript(USABLE)}`);
    console.log(`answered ${await contents.executeJavaScript(ANSWERED)}`);
    setTimeout(() => app.quit(), STAY_MS);
  }),
);

if (process.argv.includes('--empty')) {
  app.setPath('userData', process.env.BRIEFDESK_DATA);
  Menu.setApplicationMenu(null);
  app
    .whenReady()
    .then(() => new BrowserWindow({ width: 1280, height: 820 }).loadURL('data:text/html,<textarea autofocus>'));
} else {
  await import('../../out/main/index.js');
}
