import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, sharedApp, test } from './support';

// One Monday morning in a made-up practice.
const app = sharedApp();

const button = (name) => app.page.getByRole('button', { name, exact: true });
const heading = () => app.page.getByRole('heading', { level: 1 });
const field = (name) => app.page.getByRole('textbox', { name, exact: true });
const idOf = async (fileNumber) => (await app.call('clients.find', { fileNumber })).id;

async function addClient(name) {
  await app.menu('new-client');
  await field('Name').fill(name);
  await app.page.keyboard.press('Enter');
}

test('a second 王伟 is asked about, and a half-typed note outlasts a change of tab', async () => {
  const { page } = app;
  await addClient('王伟');
  await expect(page.getByText('File 0001')).toBeVisible();
  await addClient('王伟');
  await expect(page.getByRole('alert')).toContainText('Is it the same person?');
  await app.axe();
  await button('Add as someone else').click();
  await expect(page.getByText('File 0002')).toBeVisible();
  await addClient('Elena Silva');
  await expect(heading()).toHaveText('Elena Silva');

  await field('New note').fill('Rang about her medical');
  await page.getByRole('tab', { name: 'Documents' }).click();
  await page.getByRole('tab', { name: 'Overview' }).click();
  await expect(field('New note')).toHaveValue('Rang about her medical');
  await button('Add note').click();
  await expect(button('Delete note')).toBeVisible();
  const { notes } = await app.call('clients.file', { clientId: await idOf('0003') });
  await button('Delete note').click();
  await button('Undo').click();
  await expect(page.getByText('Rang about her medical')).toBeVisible();
  expect((await app.call('clients.file', { clientId: await idOf('0003') })).notes).toEqual(notes);
});

test('a folder of clients’ folders is filed under them, and the rest is dated and collected at once', async () => {
  const { page } = app;
  const office = join(app.scratch, 'office');
  for (const [name, text] of Object.entries({
    'clients/Silva, Elena/request.txt':
      'Date: 3 March 2031\n\nYou must respond within 28 days of the date of this letter.',
    'clients/Omar Haddad/offer.txt': 'The offer is open.',
    'rules/fees.txt': 'The fee is $415.',
    'rules/forms.txt': 'Use form 80.',
  })) {
    mkdirSync(dirname(join(office, name)), { recursive: true });
    writeFileSync(join(office, name), text);
  }
  await app.menu('library');
  await app.answerDialogs({ open: [office] });
  await button('Add files').click();
  await page.getByRole('button', { name: 'Where Omar Haddad belongs' }).click();
  await page.getByRole('option', { name: 'New client: Omar Haddad' }).click();
  await button('Add').click();
  await expect(page.getByRole('row').filter({ hasText: 'Current' })).toHaveText([/fees\.txt/, /forms\.txt/]);
  expect(await app.call('library.documents', { clientId: await idOf('0004') })).toMatchObject([{ name: 'offer.txt' }]);

  await page.getByRole('checkbox', { name: 'Select all' }).press('Space');
  await button('Set the date of effect').click();
  await field('In force from').fill('01/07/2026');
  await expect(button('Save')).toBeDisabled();
  await button('1 Jul 2026').click();
  await button('Save').click();
  await expect(page.getByRole('cell', { name: '1 Jul 2026' })).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Select forms.txt' }).press('Space');
  await button('Set the collection').click();
  await field('Collection').fill('Charges');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Filter by collection' }).click();
  await page.getByRole('option', { name: 'Charges' }).click();
  await expect(page.getByRole('row').filter({ hasText: 'Current' })).toHaveText([/fees\.txt/]);
  await app.axe();
});

test('the letter’s deadline is proposed in Due, and there added, moved and completed', async () => {
  const { page } = app;
  await page.getByRole('navigation').getByRole('button', { name: 'Due 1' }).click();
  await expect(page.getByText('is Monday 31 March 2031')).toBeVisible();
  await field('What is due').fill('Reply');
  await app.axe();
  await button('Add this deadline').click();
  await button('Edit Reply').click();
  await button('Pick a day').click();
  await page.getByRole('button', { name: /28 March 2031/ }).click();
  await button('Save').click();
  await expect(page.getByRole('region', { name: 'Later' })).toContainText(/Elena Silva.*Reply.*28 Mar 2031/);
  await page.getByRole('checkbox', { name: 'Done: Reply' }).press('Space');
  await expect(page.getByText('Nothing is due')).toBeVisible();
  await button('Undo').click();

  await app.menu('clients');
  await button('Next due').click();
  await expect(page.getByRole('row').nth(1)).toContainText(/0003.*Elena Silva.*Reply/);
  await app.axe();
  await app.menu('search');
  await page.getByRole('combobox').fill('silva elena');
  await expect(page.getByRole('option')).toHaveText(['Elena Silva0003']);
  await page.keyboard.press('Enter');
  await expect(heading()).toHaveText('Elena Silva');
});

test('a store cut to nothing is reported, and the latest backup restored from there', async () => {
  await app.call('backups.writeDaily');
  await app.restart(() => truncateSync(join(app.folder, 'briefdesk.db')));
  await button('Restore the latest…').click();
  await button('Restore').click();
  await expect(app.page.getByText('Restored 4 clients')).toBeVisible();
  await expect(app.page.getByRole('dialog')).toBeHidden();
});
