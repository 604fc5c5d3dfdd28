import { expect, test } from './support';
import { appWithModel } from './support/scripted';

const { app, model } = appWithModel();

const PAGE = 'briefdesk://app/';
const reached = (path) => model.server.requests.some((request) => request.path === path);

test.beforeAll(async () => {
  await app.call('library.addText', { title: 'Office', text: 'The office opens at 9 am.', clientId: null });
  await app.electron.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = async (url) => void globalThis.opened.push(url);
  });
});

test('the page is sandboxed and sees only the bridge', async () => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(await app.page.evaluate(() => [typeof require, typeof process, Object.keys(window.briefdesk)])).toEqual([
    'undefined',
    'undefined',
    ['call', 'onNotice', 'onMenu', 'pathOf'],
  ]);
});

test('the content policy stops inline scripts and requests from the page', async () => {
  const outcome = await app.page.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    return {
      ran: 'ran' in window,
      fetched: await fetch(url, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      ),
    };
  }, `${model.server.url}/from-the-page`);
  expect(outcome).toEqual({ ran: false, fetched: false });
  expect(reached('/from-the-page')).toBe(false);
});

test('calls outside the contract, and bad input, are refused', async () => {
  await expect(app.call('settings.constructor')).rejects.toThrow();
  await expect(app.call('clients.open', { name: 7 })).rejects.toThrow('not valid');
  await expect(app.call('desktop.openLink', { url: `file://${app.scratch}` })).rejects.toThrow('not valid');
});

test('a reply’s HTML stays text, its images are not fetched, and only its web links open, outside', async () => {
  const { url } = model.server;
  await app.call('settings.update', { gate: false });
  model.says(
    `The office opens at 9 am [1]. <b>bold</b> <img src="${url}/tag.png"> ![logo](${url}/logo.png)\n\n` +
      `See [the office page](${url}/page), [a script](javascript:void(0)) or [a file](file://${app.scratch}).`,
  );
  const reply = (await app.ask('When does the office open?')).locator('[data-phrases]');
  await expect(reply).toContainText('<b>bold</b>');
  await expect(reply).toContainText('[image not shown: logo]');
  await expect(reply.locator('b, img')).toHaveCount(0);
  await expect(reply.getByRole('link', { name: /a script|a file/ })).toHaveCount(0);

  await reply.getByRole('link', { name: 'the office page' }).click();
  await expect.poll(() => app.electron.evaluate(() => globalThis.opened)).toEqual([`${url}/page`]);
  expect(['/tag.png', '/logo.png', '/page'].filter(reached)).toEqual([]);
  expect(app.page.url()).toBe(PAGE);
});

test('the page can neither open a window nor go elsewhere', async () => {
  const url = `${model.server.url}/elsewhere`;
  expect(await app.page.evaluate((address) => window.open(address), url)).toBeNull();
  const prevented = await app.electron.evaluate(({ BrowserWindow }, address) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    return new Promise((resolve) => {
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(address)}`);
    });
  }, url);
  expect(prevented).toBe(true);
  expect(reached('/elsewhere')).toBe(false);
});
