import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, sharedApp, test } from './support';

const app = sharedApp();

test('dropped files are read, dated, searched and opened at the page', async () => {
  const { page } = app;
  const folder = join(app.scratch, 'rules');
  mkdirSync(folder);
  writeFileSync(join(folder, 'broken.docx'), 'not a document');
  const html =
    '<h1>Harbour rules</h1><p>Welcome aboard.</p><p style="break-before: page">A mooring costs $310 a year.</p>';
  await app.answerDialogs({ save: join(folder, 'harbour.pdf') });
  const path = await app.call('desktop.chooseSavePath', { name: 'harbour.pdf', extensions: ['pdf'] });
  await app.call('desktop.printPdf', { html, path });

  await app.menu('library');
  await expect(page.getByText('No documents yet')).toBeVisible();
  await expect(page.getByText(/keywords alone/)).toBeVisible();
  const devTools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devTools.send('Input.dispatchDragEvent', {
      type,
      x: 700,
      y: 400,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });

  await expect(page.getByRole('row', { name: /broken\.docx/ })).toContainText('Not read');
  await expect(page.getByRole('button', { name: 'harbour.pdf', exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Actions for harbour.pdf' }).click();
  await page.getByRole('menuitem', { name: 'Set the date of effect' }).click();
  await page.getByLabel('In force from').fill('2098-07-01');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /harbour\.pdf/ })).toContainText('Not yet in force');
  await expect(page.getByRole('dialog')).toBeHidden();
  await app.axe();

  await page.getByRole('searchbox', { name: 'Search names and text' }).fill('mooring');
  await page.getByRole('button', { name: /A mooring costs/ }).click();
  const viewer = page.getByRole('dialog');
  await expect(viewer.getByRole('img', { name: 'Page 2 of harbour.pdf' })).toBeVisible();
  await expect(viewer.locator('mark').first()).toBeInViewport();
  await viewer.getByText('Text', { exact: true }).click();
  await expect(viewer.locator('mark')).toHaveText('A mooring costs $310 a year.');
  await app.axe();

  writeFileSync(join(folder, 'harbour.pdf'), 'gone bad');
  await app.call('library.import', { paths: [folder], clientId: null });
  await expect(viewer).toContainText('no longer in the library');
  await expect(viewer.locator('blockquote')).toHaveText('A mooring costs $310 a year.');
  await page.keyboard.press('Escape');
});

test('a protected PDF asks for its password until it opens', async () => {
  const { page } = app;
  await page.getByRole('searchbox', { name: 'Search names and text' }).clear();
  await app.answerDialogs({ open: [resolve('tests/fixtures/reading/protected.pdf')] });
  await page.getByRole('button', { name: 'Add files' }).click();
  const password = page.getByLabel('Password', { exact: true });
  await password.fill('pier');
  await password.press('Enter');
  await expect(page.getByText('That password did not open it.')).toBeVisible();
  await password.fill('berth');
  await password.press('Enter');
  await expect(page.getByRole('button', { name: 'protected.pdf', exact: true })).toBeVisible();
});

test('a folder with no embedder in it is refused in Settings', async () => {
  await app.openSettings('Search');
  await app.answerDialogs({ open: [app.scratch] });
  await app.page.getByRole('button', { name: 'Take from a folder' }).click();
  await expect(app.page.getByRole('tabpanel').getByRole('alert')).toContainText('no tokenizer.json');
  await app.axe();
});
