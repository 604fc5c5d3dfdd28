import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';
import { appWithModel } from './support/scripted';

const { app, model } = appWithModel();

const FEE = 'How much is the mooring fee?';
const composer = () => app.page.getByRole('textbox', { name: 'Message' });
const button = (name) => app.page.getByRole('button', { name, exact: true });
const lastRequest = () => model.requests().at(-1);

async function dropOnComposer(path) {
  const { x, y } = await composer().boundingBox();
  const devTools = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devTools.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 10, data });
}

test.beforeAll(async () => {
  for (const [place, fee] of Object.entries({ Lorvia: '$310', Tessany: '$955' })) {
    mkdirSync(join(app.scratch, 'rules', place), { recursive: true });
    writeFileSync(
      join(app.scratch, 'rules', place, `${place} harbour.md`),
      `# Mooring\n\nThe mooring fee is ${fee} a year.`,
    );
  }
  await app.call('library.import', { paths: [join(app.scratch, 'rules')], clientId: null });
});

test.beforeEach(async () => {
  await app.menu('new-conversation');
  await expect(app.page.getByText('What do you need to know?')).toBeVisible();
  model.says('The mooring fee is $955 a year [1].');
});

test('@ chooses a document, which holds for the next questions until it is taken off', async () => {
  await composer().pressSequentially('@harb');
  await expect(app.page.getByRole('option')).toHaveText(['Lorvia harbour.md', 'Tessany harbour.md']);
  await app.axe();
  await composer().press('ArrowDown');
  await composer().press('Enter');
  await expect(composer()).toHaveValue('');
  for (let asked = 0; asked < 2; asked++) {
    await expect(await app.ask(FEE)).toContainText('Tessany harbour.md');
    expect(lastRequest()).not.toContain('$310');
  }
  await button('Stop answering from Tessany harbour.md').click();
  await app.ask(FEE);
  expect(lastRequest()).toContain('$310');

  await composer().pressSequentially('write to lee@');
  await expect(app.page.getByRole('option')).toHaveCount(0);
  await composer().clear();
});

test('a conversation that is kept to a folder sees nothing of another', async () => {
  await button('Whole library').click();
  await app.page.getByRole('menuitem', { name: 'Tessany (1)' }).click();
  await app.ask(FEE);
  expect(lastRequest()).toContain('$955');
  expect(lastRequest()).not.toContain('$310');
  await expect(button('Only Tessany')).toBeVisible();
});

test('"Ask about this" opens a conversation on that document', async () => {
  await app.menu('library');
  await app.page
    .getByRole('row', { name: /Tessany harbour/ })
    .getByRole('button', { name: /^Actions/ })
    .click();
  await app.page.getByRole('menuitem', { name: 'Ask about this' }).click();
  await expect(button('Stop answering from Tessany harbour.md')).toBeVisible();
  await app.ask(FEE);
  expect(lastRequest()).not.toContain('$310');
});

test('a dropped file goes to the conversation’s client, and to the practice only after a yes', async () => {
  const letter = join(app.scratch, 'letter.txt');
  writeFileSync(letter, 'Your mooring was refused because the hull survey had lapsed.');
  await dropOnComposer(letter);
  await expect(app.page.getByText('quoted in any client’s conversation')).toBeVisible();
  await button('Cancel').click();

  const { id: clientId } = await app.call('clients.open', { name: 'Client A' });
  const { id } = await app.call('conversations.create', { clientId });
  await app.call('conversations.update', { id, title: 'The refusal' });
  await app.page.evaluate((last) => localStorage.setItem('conversation', last), id);
  await app.page.reload();
  await expect(app.page.getByRole('heading', { name: 'The refusal' })).toBeVisible();
  await dropOnComposer(letter);
  await expect(button('Stop answering from letter.txt')).toBeVisible();
  model.says('The hull survey had lapsed [1].');
  await app.ask('What is this?');
  expect(lastRequest()).toContain('hull survey');
  expect(await app.call('library.documents', { clientId: null })).toHaveLength(2);
});

test('a letter that was cut goes on from where it stopped', async () => {
  model.says({ text: 'Dear client,\n\nThe mooring fee is $955 a year [1]. We have weighed it.', cut: true });
  await app.ask('Draft a letter to the client about the mooring fee in Tessany');
  model.says('We advise you to pay before the season.');
  await button('Continue').click();
  await expect(app.page.locator('article').last()).toContainText('We advise you to pay');
  expect(lastRequest()).toContain('We have weighed it.');
  await expect(button('Continue')).toHaveCount(0);
});
