import { expect as eventually } from '@playwright/test';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { ensureDisplay } from '../../scripts/electron-runtime.js';
import { cacheFolder } from '../../src/main/platform/folders';
import { citedSources } from '../../src/shared/turn';
import { launch } from '../e2e/support/launch';

const see = eventually.configure({ timeout: 60_000 });
const QUESTIONS = [
  'How many points does the 189 visa need?',
  'Write a short note to a client about how many points the 189 needs.',
  'Hello, how are you today?',
];

let app;
let stopDisplay;
const button = (name) => app.page.getByRole('button', { name, exact: typeof name === 'string' });
const inspector = () => app.page.getByRole('complementary');
const stored = async (turn) => app.call('conversations.turn', { id: await turn.getAttribute('data-turn') });

async function askAfresh(question) {
  await app.menu('new-conversation');
  await see(app.page.locator('article')).toHaveCount(0);
  return app.ask(question);
}

/** A weak model's draft may give way to a quotation, which phrases leave alone. */
async function replyInModelsWords() {
  for (const question of QUESTIONS) {
    const { reply, text } = await stored(await askAfresh(question));
    const [phrase] = text.match(/\b[a-z]{3,} [a-z]{3,}\b/) ?? [];
    if (reply.voice === 'model' && phrase) return { question, phrase };
  }
  throw new Error('The model wrote no reply of its own.');
}

beforeAll(async () => {
  stopDisplay = await ensureDisplay();
  app = await launch({
    settings: { firstRunDone: false, ollamaHost: inject('ollamaHost'), saveExperience: false },
    env: { BRIEFDESK_CACHE: cacheFolder() },
  });
});

afterAll(async () => {
  await app?.close();
  stopDisplay();
});

test('from an empty folder: a short cited reply, its three tabs, a phrase and a restart', async () => {
  await app.page.getByRole('radio', { name: inject('ollamaModel') }).click();
  await button('Continue').click();
  await button('Load the sample and start').click();

  const first = await app.ask('189签证要多少分？');
  const answered = await stored(first);
  expect(answered.ending.outcome).toBe('answered');
  // A model that knows no Chinese is named in the step that passes it over.
  const naming = inject('ollamaModel').startsWith('qwen') ? 'model' : 'context';
  expect(answered.steps.find(({ kind }) => kind === naming).name).toBe(`ollama:${inject('ollamaModel')}`);
  expect(answered.text).toContain('65');
  expect(citedSources(answered).map(({ text }) => text)).toContainEqual(expect.stringContaining('65'));
  expect(answered.reply.gate.length).toBeLessThanOrEqual(300);

  await first.getByTitle('Opens the inspector').click();
  for (const [tab, shown] of [
    ['Intent', 'Simple query'],
    ['Trace', 'What happened'],
    ['Gate', 'checks passed'],
  ]) {
    await inspector().getByRole('tab', { name: tab }).click();
    await see(inspector()).toContainText(shown);
  }

  // The model is run at temperature 0, so the same question brings the same draft.
  const { question, phrase } = await replyInModelsWords();
  await app.page.locator('article [data-phrases]').evaluate((reply, phrase) => {
    reply.firstElementChild.scrollIntoView({ block: 'center', behavior: 'instant' });
    getSelection().collapse(reply, 0);
    window.find(phrase);
  }, phrase);
  await button('Add as a phrase to remove').click();
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: /^(Add|Save)/ })
    .click();
  await see(app.page.getByRole('dialog')).toBeHidden();
  const after = await stored(await askAfresh(question));
  expect(after.reply.draft).toContain(phrase);
  await see(app.page.locator('article [data-phrases]')).not.toContainText(phrase);

  await app.restart();
  await app.page.getByRole('navigation').getByRole('button', { name: '189签证要多少分？' }).click();
  await see(app.page.locator('article')).toContainText('65');
  expect(await stored(app.page.locator('article'))).toEqual(answered);
  await app.menu('phrases');
  await app.page.getByRole('searchbox').fill(phrase);
  await see(app.page.getByRole('table')).toContainText(phrase);
  expect(app.errors).toEqual([]);
});

test('a deep question shows a real tool round in its trace', async () => {
  const deep = await askAfresh('Should my client choose the 189 or the 190? Calculate 4900 + 2450 first.');
  const { intent, steps } = await stored(deep);
  expect(intent.needsTools).toBe(true);
  expect(steps.map(({ kind }) => kind)).toContain('tool');
  await inspector().getByRole('tab', { name: 'Trace' }).click();
  await see(inspector().locator('[data-step="tool"]').first()).toBeVisible();
});
