import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, sharedApp, test } from './support';

const app = sharedApp();

test('dropped files are read, dated, searched and opened at the page', async () => {
  const { page } = app;
  const folder = join(app.scratch, 'rules');
  mkdirSync(folder);
  writeFileSync(join(folder, 'broken.docx'), 'not a document');
  writeFileSync(join(folder, 'call.mp3'), 'sound');
  writeFileSync(
    join(folder, 'papers.zip'),
    zipSync({ 'note.txt': strToU8('Keys are at the gate.'), 'scan.pdf': strToU8('?') }),
  );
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
  await expect(page.getByRole('row', { name: /papers\.zip/ })).toContainText('scan.pdf: Not read. The file is damaged');
  await expect(page.getByRole('listitem').filter({ hasText: 'call.mp3' })).toContainText('does not read this kind');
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
  const asRead = viewer.getByRole('region', { name: 'harbour.pdf' });
  await expect(asRead.locator('mark')).toHaveText('A mooring costs $310 a year.');
  await viewer.getByRole('button', { name: 'Previous page' }).click();
  const first = viewer.getByRole('img', { name: 'Page 1 of harbour.pdf' });
  await expect(viewer.getByRole('region', { name: 'Original' }).locator('mark')).toHaveCount(0);
  const fitted = (await first.boundingBox()).width;
  await viewer.getByRole('button', { name: 'Zoom in' }).click();
  await expect.poll(async () => (await first.boundingBox()).width / fitted).toBeGreaterThan(1.4);
  await app.electron.evaluate(({ shell }) => {
    shell.openPath = async (opened) => `no program for ${opened}`;
  });
  await viewer.getByRole('button', { name: 'Open the file' }).click();
  await expect(page.getByText(`no program for ${path}`)).toBeVisible();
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
