import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { electronArguments, ensureElectron } from '../../scripts/electron-runtime.js';
import { scriptedClaude } from '../support/scripted-claude';
import { expect, sharedApp, test } from './support';

let claude;
const app = sharedApp(async () => {
  claude = await scriptedClaude();
  return { env: { ANTHROPIC_BASE_URL: claude.env.ANTHROPIC_BASE_URL } };
});

// A server of our own on loopback: if Chromium reaches nothing there, it reaches nothing anywhere.
const heard = [];
const server = createServer((request, response) => response.end(String(heard.push(request.url))));
const address = () => `http://localhost:${server.address().port}/`;
test.beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
test.afterAll(() => Promise.all([server.close(), claude.close()]));

const filesHolding = (folder, text) =>
  readdirSync(folder, { recursive: true }).filter((name) => {
    const path = join(folder, name);
    const bytes = statSync(path, { throwIfNoEntry: false })?.isFile() && readFileSync(path);
    return bytes && (bytes.includes(text) || bytes.includes(Buffer.from(text, 'utf16le')));
  });
const startAnother = (folder) =>
  spawn(ensureElectron(), [...electronArguments(), '.'], { env: { ...process.env, BRIEFDESK_DATA: folder } });
const mainWindow = () => app.electron.browserWindow(app.page);

test('the page is granted no permission, and Chromium itself reaches no network', async () => {
  expect(await app.page.evaluate(() => Notification.requestPermission())).toBe('denied');
  const fromChromium = await app.electron.evaluate(
    async ({ net, session }, url) => [
      await net.fetch(url).catch(String),
      session.defaultSession.getSpellCheckerLanguages(),
    ],
    address(),
  );
  expect(fromChromium).toEqual([expect.stringContaining('BLOCKED'), []]);
  expect(heard).toEqual([]);
});

test('another window is not answered, even with the same page and bridge', async () => {
  const answer = await app.electron.evaluate(async ({ app, BrowserWindow }, url) => {
    const preload = `${app.getAppPath()}/out/preload/index.cjs`;
    const other = new BrowserWindow({ show: false, webPreferences: { preload } });
    await other.loadURL(url);
    const call = "briefdesk.call({ area: 'settings', name: 'get' }).catch(String)";
    return other.webContents.executeJavaScript(call).finally(() => other.destroy());
  }, app.page.url());
  expect(answer).toContain('Only the Briefdesk window');
});

test('a file is written only where a save dialog pointed, and printing fetches nothing', async () => {
  const request = { html: `<h1>Zelkova 档案</h1><img src="${address()}">`, path: join(app.scratch, 'note.pdf') };
  await expect(app.call('desktop.printPdf', request)).rejects.toThrow(/save dialog/);
  expect(existsSync(request.path)).toBe(false);
  await app.answerDialogs({ save: request.path });
  await app.call('desktop.chooseSavePath', { name: 'note.pdf', extensions: ['pdf'] });
  await app.call('desktop.printPdf', request);
  expect(readFileSync(request.path, 'latin1')).toMatch(/^%PDF/);
  expect(heard).toEqual([]);
});

test('a second launch hands over to the first, and a folder that cannot open says why', async () => {
  const handedOver = app.electron.evaluate(
    ({ app }) => new Promise((done) => app.once('second-instance', () => done(true))),
  );
  expect(await once(startAnother(app.folder), 'exit')).toEqual([0, null]);
  expect(await handedOver).toBe(true);

  const refused = startAnother(join(app.folder, 'settings.json'));
  let said = '';
  refused.stderr.on('data', (text) => {
    said += text;
  });
  await expect
    .poll(() => said)
    .toMatch(/settings\.json is not a folder/)
    .finally(() => refused.kill('SIGKILL'));
});

test('the menus follow the language and drive the page', async () => {
  await app.set({ language: 'zh' });
  const labels = () => app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));
  await expect.poll(labels).toContain('文件(&F)');
  await app.set({ language: 'en' });
  await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('settings').click());
  await expect(app.page.getByRole('heading', { name: 'Settings', level: 1 })).toBeVisible();
});

test('a key is held for the run with no keyring, and saved encrypted with one', async () => {
  test.skip(process.platform !== 'linux');
  // Electron's real encryption, on the backend that needs no keyring: first under its own tag, then under a keyring's.
  async function keepKey() {
    const home = await app.call('models.setClaudeKey', { key: claude.key });
    return [home, existsSync(join(app.folder, 'claude-key.encrypted'))];
  }
  await app.electron.evaluate(({ safeStorage }) => safeStorage.setUsePlainTextEncryption(true));
  expect(await keepKey()).toEqual(['this-run', false]);
  await app.electron.evaluate(({ safeStorage }) => {
    const tagged = (bytes, tag) => Buffer.concat([Buffer.from(tag), bytes.subarray(3)]);
    const form = safeStorage.encryptStringAsync ? 'StringAsync' : 'String';
    const [encrypt, decrypt] = [safeStorage[`encrypt${form}`], safeStorage[`decrypt${form}`]];
    safeStorage[`encrypt${form}`] = async (text) => tagged(await encrypt.call(safeStorage, text), 'v11');
    safeStorage[`decrypt${form}`] = (bytes) => decrypt.call(safeStorage, tagged(bytes, 'v10'));
  });
  expect(await keepKey()).toEqual(['keychain', true]);
  expect(await app.call('models.claude')).not.toHaveProperty('fault.code');
});

test('the window comes back as it was, with no key in a file and no client’s words in Chromium’s', async () => {
  await app.menu('new-conversation');
  await app.ask('What did Zelkova pay?');
  const bounds = { x: 40, y: 50, width: 1100, height: 720 };
  await (await mainWindow()).evaluate((window, wanted) => window.setBounds(wanted), bounds);
  await app.restart();
  expect(await (await mainWindow()).evaluate((window) => window.getBounds())).toEqual(bounds);
  expect(filesHolding(app.folder, claude.key)).toEqual([]);
  expect(filesHolding(app.folder, 'Zelkova')).toContain('briefdesk.db');
  expect(filesHolding(join(app.folder, 'window'), 'Zelkova')).toEqual([]);
});
