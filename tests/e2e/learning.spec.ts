import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scriptedOllama } from '../support/scripted-ollama';
import { expect, sharedApp, test } from './support';

const QUESTION = 'How much is the 189 visa application fee?';
const replies = { usual: 'The application fee is $4,640. [1]', rival: 'It costs $4,640 to apply. [1]' };

const app = sharedApp(async () => {
  const ollama = await scriptedOllama(({ model }) => replies[model], { models: { usual: {}, rival: {} } });
  return { settings: ollama.settings };
});
const button = (name) => app.page.getByRole('button', { name, exact: true });

async function complain(about) {
  await app.page
    .getByRole('button', { name: /Something is off|Rated:/ })
    .last()
    .click();
  await app.page.getByRole('menuitem', { name: about }).click();
}

test('ratings move a budget and make a test question', async () => {
  await app.call('library.addText', { title: 'Fees', text: 'The 189 visa application fee is $4,640.', clientId: null });
  await app.ask(QUESTION);
  await complain('Too long');
  await app.ask(QUESTION);
  await complain('Wrong');
  await app.page.getByLabel('Correction (optional)').fill('It rose to $4,910 in July.');
  await app.page.getByText('Keep as a test question').click();
  await expect(app.page.getByLabel('A right reply contains')).toHaveValue('$4,910');
  await app.axe();
  await button('Save').click();

  await app.openSettings('Learning');
  await expect(app.page.getByRole('row', { name: /Simple query/ })).toContainText('268');
  const save = join(app.scratch, 'tests.jsonl');
  await app.answerDialogs({ save });
  await button('Export…').click();
  await expect(app.page.getByText('1 question exported')).toBeVisible();
  expect(JSON.parse(readFileSync(save, 'utf8'))).toMatchObject({ text: QUESTION, answers: ['$4,910'] });
  await app.axe();
});

test('a chart leads to its turns', async () => {
  await app.menu('insights');
  await expect(app.page.getByRole('region', { name: 'Time by step' })).toContainText('Model');
  await app.axe();
  await app.page.getByRole('region', { name: 'Satisfaction' }).locator('.recharts-rectangle').first().click();
  await expect(app.page.getByText('1–1 of 1')).toBeVisible();
  await expect(app.page.getByRole('tabpanel').locator(':focus')).toContainText('Rating');
  await app.axe();
  await app.page.getByRole('table').getByRole('button', { name: QUESTION }).click();
  await expect(button('Rated: Too long')).toBeVisible();
});

test('a side-by-side experiment is blind until the vote, and is adopted in a click', async () => {
  await app.menu('experiments');
  await button('New experiment').click();
  await app.page.getByLabel('Name').fill('A rival model');
  await app.page.getByRole('button', { name: 'Model, set-up B' }).click();
  await app.page.getByRole('option', { name: 'ollama:rival' }).click();
  await app.axe();
  await button('Start').click();
  await expect(app.page.getByText('Not enough data yet.')).toBeVisible();

  await app.menu('new-conversation');
  await app.ask(QUESTION);
  await expect(button('Reply 2 is better')).toBeVisible();
  await expect(app.page.locator('body')).not.toContainText('ollama:rival');
  await app.axe();
  await app.menu('insights');
  await app.page.getByRole('tab', { name: 'Traces' }).click();
  await app.page.getByRole('table').getByRole('button', { name: QUESTION }).first().click();
  await button('Inspector').click();
  await expect(app.page.getByText('Hidden until you vote')).toBeVisible();
  await button('Reply 2 is better').click();
  await expect(app.page.getByRole('region', { name: 'Two replies to compare' })).toContainText('ollama:rival');

  for (let wins = 0; wins < 12; wins++) {
    const { id: conversationId } = await app.call('conversations.create', { clientId: null });
    await app.call('conversations.ask', { conversationId, text: QUESTION });
    const { turns } = await app.call('conversations.turns', { conversationId });
    const preferred = turns.find(({ trial }) => trial.arm === 'b').id;
    await app.call('learning.vote', { turnIds: turns.map(({ id }) => id), preferred });
  }
  await app.menu('experiments');
  await button('Adopt B').click();
  await expect(app.page.getByText('B adopted')).toBeVisible();
  expect((await app.call('settings.get')).model).toBe('ollama:rival');
  await app.axe();
});
