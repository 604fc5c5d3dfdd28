import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, sharedApp, test } from './support';

const app = sharedApp();
const inProject = (path) => join(import.meta.dirname, '../..', path);
const textIn = (path) =>
  execFileSync(process.execPath, [inProject('bin/briefdesk.js'), 'extract', path], { encoding: 'utf8' });

async function choose(menu, item) {
  await app.page.getByRole('button', { name: menu, exact: true }).click();
  await app.page.getByRole('menuitem', { name: item }).click();
}

test('the window’s own worker reads a PDF and a scan, and draws a page', async () => {
  const paths = ['handbook.pdf', 'fax.tif'].map((name) => inProject(`tests/fixtures/reading/${name}`));
  expect(await app.call('library.import', { clientId: null, paths })).toMatchObject([
    { status: 'ready' },
    { status: 'ready' },
  ]);
  const { id } = (await app.call('library.documents', { clientId: null })).find(({ name }) => name === 'handbook.pdf');
  const { boxes } = await app.call('library.page', { documentId: id, page: 1, words: 'has paid the deposit' });
  expect(boxes).toHaveLength(1);
});

test('a reply reaches the clipboard as plain text, or as rich text with its source', async () => {
  const copied = () => app.electron.evaluate(({ clipboard }) => clipboard.readText());
  await app.ask('What is the weekly charge at the South pier?');
  await choose('Copy', 'Copy for WeChat');
  await expect.poll(copied).toContain('$340');
  expect(await copied()).not.toMatch(/\[1\]|^>/m);
  await choose('Copy', 'Copy for e-mail');
  await expect.poll(copied).toContain('[1] handbook.pdf');
});

test('a conversation is saved as a file note in PDF and Word', async () => {
  await app.page.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(app.page.getByRole('menuitem')).toHaveCount(4);
  await app.axe();
  await app.page.keyboard.press('Escape');
  for (const [item, name] of [
    ['PDF', 'note.pdf'],
    ['Word', 'note.docx'],
  ]) {
    const save = join(app.scratch, name);
    await app.answerDialogs({ save });
    await choose('Export', item);
    await expect(app.page.getByText(`Saved to ${save}`)).toBeVisible();
    expect(textIn(save)).toMatch(/South pier\?.*\$340.*\[1\] handbook\.pdf/s);
  }
});
