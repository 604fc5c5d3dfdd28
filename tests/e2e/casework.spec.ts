import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, sharedApp, test } from './support';

const app = sharedApp();
const NAME = 'Mira Okonkwo';

const button = (name) => app.page.getByRole('button', { name, exact: true });
async function choose(label, option) {
  await app.page.getByRole('button', { name: label }).click();
  await app.page.getByRole('option', { name: option, exact: true }).click();
}
async function openClient() {
  await app.page.getByRole('navigation').getByText(NAME).first().click();
  await expect(app.page.getByRole('heading', { name: NAME, level: 1 })).toBeVisible();
}

test('a client’s page keeps a profile, a note and a deadline, and exports the deadline', async () => {
  const { page } = app;
  const { id: clientId } = await app.call('clients.open', { name: NAME });
  await openClient();
  await page.getByLabel('Age', { exact: true }).fill('31');
  await page.getByLabel('Visa expiry').fill('03/04/2031');
  await page.getByLabel('New note').fill('<b>Prefers</b> e-mail');
  await expect(page.getByText('Which day do you mean?')).toBeVisible();
  await button('Add note').click();
  await page.getByLabel('What is due').fill('Medical');
  await page.getByLabel('Due on').fill('2031-05-06');
  await button('Add deadline').click();
  await expect(page.getByText('<b>Prefers</b> e-mail')).toBeVisible();

  const save = join(app.scratch, 'deadlines.ics');
  await app.answerDialogs({ save });
  await app.axe();
  await button('Export to calendar').click();
  await expect(page.getByText('1 deadline exported')).toBeVisible();
  expect(readFileSync(save, 'utf8')).toContain('20310506');
  expect((await app.call('clients.file', { clientId })).profile).toEqual({ age: '31' });
});

test('the points form scores from the profile, with the caution and an edited table', async () => {
  const { page } = app;
  await app.menu('points');
  await page.getByRole('combobox', { name: 'Start from a client' }).fill('okonkwo m');
  await page.getByRole('option', { name: NAME }).click();
  await choose('English', 'superior');
  await page.getByLabel('Skilled work abroad').fill('3');
  await page.getByText('Regional study', { exact: true }).click();
  await expect(page.getByText('it needs the Australian study requirement too')).toBeVisible();
  await page.getByText('Regional study', { exact: true }).click();
  await page.getByText('Australian study', { exact: true }).click();
  await app.menu('due');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Due');
  await app.menu('points');
  const result = page.getByRole('status', { name: 'Result' });
  await expect(result).toContainText('60 points is 5 short');
  await expect(page.getByText('secondary sources')).toBeVisible();
  await app.axe();
  await button('Edit table').click();
  await page.getByRole('textbox', { name: 'Pass mark' }).fill('50');
  await button('Save').click();
  await expect(result).toContainText('reaches the pass mark of 50');
});

test('a client’s lesson is imported, pinned, and shared without their name', async () => {
  const { page } = app;
  const folder = join(app.scratch, 'memory');
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'narrative_memory.json'),
    JSON.stringify({ [`Appeal for ${NAME}`]: 'Read the notice first.' }),
  );
  await app.answerDialogs({ open: [folder] });
  await app.menu('experience');
  await choose('Belongs to', NAME);
  await button('Import from Agent S2').click();
  await button('Pin').click();
  await expect(button('Unpin')).toBeVisible();
  await button('More for this lesson').click();
  await page.getByRole('menuitem', { name: 'Share with the practice' }).click();
  await expect(page.getByRole('textbox', { name: 'Task' })).toHaveValue('Appeal for […]');
  await button('Share').click();
  await choose('Belongs to', 'Practice');
  await page.getByRole('searchbox', { name: 'Search lessons' }).fill('notice');
  await expect(page.getByRole('article')).toHaveText(/^Appeal for \[…\]/);
  await app.axe();
});

test('a client is erased only once their name is typed', async () => {
  const { page } = app;
  await openClient();
  await button('More for this client').click();
  await page.getByRole('menuitem', { name: 'Erase…' }).click();
  await expect(button('Erase')).toBeDisabled();
  await page.getByLabel('to confirm').fill(NAME);
  await button('Erase').click();
  await expect(page.getByText(`${NAME} was erased`)).toBeVisible();
  expect(await app.call('clients.list')).toEqual([]);
});
