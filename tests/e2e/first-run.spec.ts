import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firmNetwork } from '../support/firm-network';
import { scriptedClaude } from '../support/scripted-claude';
import { scriptedOllama } from '../support/scripted-ollama';
import { scriptedOpenai } from '../support/scripted-openai';
import { expect, sharedApp, test } from './support';

let claude;
let ollama;
let hosted;
let firm;
const certificates = mkdtempSync(join(tmpdir(), 'briefdesk-firm-'));
const app = sharedApp(async () => {
  claude = await scriptedClaude();
  const stopped = await scriptedOllama();
  await stopped.close();
  hosted = await scriptedOpenai(['Anyone invited.'], { key: 'sk-hosted', models: [{ id: 'hosted' }] });
  firm = await firmNetwork(certificates, { 'models.firm.example': hosted.url });
  // On Linux, `auto_proxy` is how the system names a proxy script.
  const system = { auto_proxy: `${firm.url}/proxy.pac`, SSL_CERT_FILE: firm.certificateFile };
  const env = { ANTHROPIC_BASE_URL: claude.url, ...system };
  return { env, settings: { firstRunDone: false, ollamaHost: stopped.url } };
});
test.afterAll(() =>
  Promise.all([
    claude.close(),
    ollama?.close(),
    hosted.close(),
    firm.close(),
    rmSync(certificates, { recursive: true }),
  ]),
);

const button = (name) => app.page.getByRole('button', { name, exact: true });
const chosenModel = () => expect.poll(async () => (await app.call('settings.get')).model);

test('with Ollama not running, it says so and offers the ways on', async () => {
  await expect(button('Get Ollama')).toBeVisible();
  await expect(button('Continue with no model')).toBeVisible();
  await app.axe();
});

test('a model that Ollama has is found and chosen, and a recommended one can be pulled', async () => {
  ollama = await scriptedOllama();
  await app.call('settings.update', { ollamaHost: ollama.url });
  await expect(app.page.getByRole('radio', { name: 'scripted' })).toBeChecked();
  const [{ name }] = (await app.call('models.ollama')).recommended;
  await app.page.evaluate(() => {
    const note = () => document.body.textContent.includes('Not available') && Object.assign(window, { doubted: true });
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await button(`Download ${name}`).click();
  await expect(app.page.getByRole('radio', { name })).toBeChecked();
  await chosenModel().toBe(`ollama:${name}`);
  expect(await app.page.evaluate(() => 'doubted' in window)).toBe(false);
});

test('a pull shows its progress, and cancelling it is no fault', async () => {
  await ollama.close();
  ollama = await scriptedOllama([], { pull: [{ status: 'pulling', digest: 'a', total: 4e9, completed: 1e9 }] });
  await app.call('settings.update', { ollamaHost: ollama.url });
  const [{ name }] = (await app.call('models.ollama')).recommended;
  await expect(app.page.getByRole('radio', { name: `${name} Not available` })).toBeChecked();
  await button(`Download ${name}`).click();
  await expect(app.page.getByRole('progressbar')).toContainText('1 GB of 4 GB');
  await button('Cancel').click();
  await expect(button(`Download ${name}`)).toBeVisible();
  await expect(app.page.getByRole('alert')).toBeHidden();
});

test('a bad Claude key is refused, and a good one is taken without showing in the page', async () => {
  await app.page.getByLabel('Claude API key').fill('sk-ant-wrong');
  await button('Use this key').click();
  await expect(app.page.getByRole('alert')).toContainText('key');
  await app.page.getByLabel('Claude API key').fill(claude.key);
  await app.page.keyboard.press('Enter');
  await chosenModel().toMatch(/^claude:/);
  await expect(button('Forget the key')).toBeVisible();
  expect(await app.page.content()).not.toContain(claude.key);
  await button('Forget the key').click();
  await chosenModel().toBe('none');
});

test('a hosted server is off until allowed, is reached by the system’s proxy script, and can be timed', async () => {
  test.skip(process.platform !== 'linux');
  await app.page.getByLabel('The server’s address').fill('https://models.firm.example');
  await app.page.keyboard.press('Enter');
  const allow = button('Allow questions and passages to be sent to this server');
  await expect(allow).toBeVisible();
  expect(firm.asked).toEqual([]);
  await allow.click();
  await app.page.getByLabel('The server’s API key').fill('sk-hosted');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('radio', { name: 'hosted' })).toBeChecked();
  await button('Try its speed').click();
  await expect(app.page.getByText('First words after')).toBeVisible();
  await app.axe();
  await app.page.getByRole('radio', { name: 'No model' }).click();
});

test('in Chinese with no model, one click loads the sample and a sample question gets a cited quotation', async () => {
  await app.page.getByRole('radio', { name: '简体中文' }).click();
  await button('不使用模型，继续').click();
  await app.axe();
  await button('载入示例并开始').click();
  await button('189签证要多少分？').click();
  const turn = app.page.locator('article');
  await expect(turn).toContainText('资料库原文摘录');
  await expect(turn.locator('blockquote').first()).toContainText('65');
  await expect(turn.getByRole('button', { name: /^来源 1/ })).toBeVisible();
  await expect(button('仅关键词检索')).toBeVisible();
  await app.axe();
});
