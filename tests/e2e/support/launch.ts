import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { _electron } from '@playwright/test';
import { electronArguments, ensureElectron } from '../../../scripts/electron-runtime.js';

const appRoot = fileURLToPath(new URL('../../..', import.meta.url));

async function start(env) {
  const {
    OLLAMA_HOST: _host,
    ANTHROPIC_API_KEY: _key,
    OPENAI_BASE_URL: _server,
    ELECTRON_RUN_AS_NODE: _node,
    ...inherited
  } = process.env;
  const electron = await _electron.launch({
    executablePath: ensureElectron(),
    args: [...electronArguments(), appRoot],
    env: { ...inherited, ...env },
    colorScheme: null,
  });
  const page = await electron.firstWindow();
  page.setDefaultTimeout(30_000);
  return { electron, page };
}

/**
 * The built app on a scratch data folder: in English, past its first run, with no model and nothing downloaded,
 * unless `settings` and `env` say otherwise.
 */
export async function launch({ settings = {}, env = {} } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'briefdesk-window-'));
  const folder = join(scratch, 'data');
  mkdirSync(folder, { mode: 0o700 });
  const stored = { firstRunDone: true, language: 'en', theme: 'light', ...settings };
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(stored));

  async function open() {
    Object.assign(app, await start({ BRIEFDESK_DATA: folder, BRIEFDESK_CACHE: join(scratch, 'cache'), ...env }));
    app.page.on('pageerror', (error) => app.errors.push(String(error.stack)));
    await app.page.locator('main').waitFor();
  }

  const app = {
    page: undefined,
    electron: undefined,
    /** The data folder. */
    folder,
    /** A folder for the test's own files. */
    scratch,
    /** What the page has thrown. */
    errors: [],

    /** Calls the desk as the page does, as in `call('clients.open', { name })`. */
    async call(callName, input = undefined) {
      const [area, name] = callName.split('.');
      const answer = await app.page.evaluate((request) => window.briefdesk.call(request), { area, name, input });
      if (!answer.ok) throw new Error(`${callName}: ${answer.fault.wording.en}`);
      return answer.value;
    },
    /** Changes settings, and waits for a new language or theme to show. */
    async set(change) {
      const { language, theme } = await app.call('settings.update', change);
      await app.page.locator(`html[lang^="${language}"][data-theme="${theme}"]`).waitFor();
    },
    /** Sends one of the native menu's commands, such as `library`. */
    menu: (command) =>
      app.electron.evaluate(
        ({ BrowserWindow }, sent) => BrowserWindow.getAllWindows()[0].webContents.send('briefdesk:menu', sent),
        command,
      ),
    async openSettings(tab) {
      await app.menu('settings');
      await app.page.getByRole('tab', { name: tab }).click();
    },
    /** Asks in the composer, and gives the finished turn's element. */
    async ask(question) {
      const last = app.page.locator('article').last();
      const before = (await last.count()) ? await last.getAttribute('data-turn') : '';
      await app.page.locator('form textarea').last().fill(question);
      await app.page.keyboard.press('Enter');
      await last
        .and(app.page.locator(`[aria-busy="false"]:not([data-turn="${before}"])`))
        .waitFor({ timeout: 170_000 });
      return app.page.locator(`[data-turn="${await last.getAttribute('data-turn')}"]`);
    },
    /** What the file dialogs answer from now on: paths to open, and a path to save to. */
    answerDialogs: ({ open = [], save = '' }) =>
      app.electron.evaluate(
        ({ dialog }, { open, save }) => {
          dialog.showOpenDialog = async () => ({ canceled: open.length === 0, filePaths: open });
          dialog.showSaveDialog = async () => ({ canceled: !save, filePath: save });
        },
        { open, save },
      ),
    async resize(width, height, zoom = 1) {
      await app.electron.evaluate(
        ({ BrowserWindow }, [width, height, zoom]) => {
          const [window] = BrowserWindow.getAllWindows();
          window.setContentSize(width, height);
          window.webContents.setZoomFactor(zoom);
        },
        [width, height, zoom],
      );
      await app.page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 2, width / zoom);
    },
    /** Throws on any serious or critical finding in what is on screen. */
    async axe() {
      // Legacy mode keeps axe in this page; otherwise it opens a new one, which Electron cannot.
      const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
      const findings = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
      if (findings.length > 0) throw new Error(findings.join('\n\n'));
    },
    async screenshot(path) {
      await app.page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 200)));
      const png = await app.electron.evaluate(async ({ BrowserWindow }) =>
        (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString('base64'),
      );
      writeFileSync(path, png, 'base64');
    },
    /** Quits and opens again on the same data folder; `page` is then a new one. `meanwhile` runs while it is shut. */
    async restart(meanwhile = () => {}) {
      await app.electron.close();
      meanwhile();
      await open();
    },
    async close() {
      await app.electron.close();
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    },
  };
  await open();
  return app;
}
