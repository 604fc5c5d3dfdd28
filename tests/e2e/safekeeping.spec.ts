import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, sharedApp, test } from './support';

const app = sharedApp();
const button = (name) => app.page.getByRole('button', { name, exact: true });
const clients = async () => (await app.call('clients.list')).map(({ name }) => name).sort();

test('a backup with a passphrase is made and restored in the window', async () => {
  const file = join(app.scratch, 'practice.briefdesk');
  await app.answerDialogs({ open: [file], save: file });
  await app.call('clients.open', { name: 'Before' });
  await app.openSettings('Backups');
  await button('Back up…').click();
  await app.page.getByLabel('Passphrase (optional)').fill('long wall');
  await app.page.getByLabel('The passphrase again').fill('long well');
  await expect(button('Save…')).toBeDisabled();
  await app.page.getByLabel('The passphrase again').fill('long wall');
  await button('Save…').click();
  await expect(app.page.getByText('Backed up 1 client')).toBeVisible();

  await app.call('clients.open', { name: 'After' });
  await button('Choose a file…').click();
  await app.page.getByLabel('Passphrase').fill('short wall');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByText('That passphrase does not open this backup')).toBeVisible();
  await app.axe();
  await app.page.getByLabel('Passphrase').fill('long wall');
  await button('Restore').click();
  await expect(app.page.getByText('Restored 1 client')).toBeVisible();
  expect(await clients()).toEqual(['Before']);
  await expect(app.page.getByRole('cell', { name: 'Before a restore' })).toBeVisible();
  await app.axe();
});

test('what the command line does beside the window shows in it', async () => {
  await promisify(execFile)(process.execPath, [
    'bin/briefdesk.js',
    'search',
    'fee',
    '--client',
    'Beside',
    '--data',
    app.folder,
  ]);
  await expect(app.page.getByText('Beside', { exact: true })).toBeVisible();
});

test('privacy says where text may go, as the switches change', async () => {
  await app.set({ model: 'claude:any' });
  await app.openSettings('Privacy');
  await expect(app.page.getByText('your conversations stay on this machine')).toBeVisible();
  await expect(app.page.getByText('Nothing has left this machine.')).toBeVisible();
  await app.page.getByRole('switch', { name: 'Claude' }).press('Space');
  await expect(app.page.getByText('text may be sent to api.anthropic.com')).toBeVisible();
  await app.axe();
});

test('health gives a remedy for a model that has no key', async () => {
  await app.openSettings('Health');
  await expect(app.page.getByText('claude:any cannot be used.')).toBeVisible();
  await expect(app.page.getByText(/Sound, in format 2: 2 clients/)).toBeVisible();
  await app.axe();
});
