import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';
import { appWithModel } from './support/scripted';

const QUESTION = 'How much is the copy fee?';
const { app, model } = appWithModel();
const button = (name) => app.page.getByRole('button', { name, exact: true });

test('a phrase is replayed, added, fires in the next reply, and is edited in place with undo', async () => {
  await app.call('library.addText', { title: 'Fees', text: 'The copy fee is $45.', clientId: null });
  model.says('The copy fee is $45. [1] Onwards and upwards!');
  await expect(await app.ask(QUESTION)).toContainText('Onwards');

  await app.menu('phrases');
  await button('Add phrase').click();
  const dialog = app.page.getByRole('dialog');
  await dialog.getByLabel('Phrase', { exact: true }).fill('the');
  await expect(dialog).toContainText('too broad');
  await expect(button('Add')).toBeDisabled();
  await dialog.getByLabel('Phrase', { exact: true }).fill('Onwards and upwards!');
  await expect(dialog).toContainText('1 of the last 1 reply would change');
  await expect(dialog.locator('del')).toHaveText('Onwards and upwards!');
  await app.axe();
  await button('Add').click();
  await expect(dialog).toBeHidden();

  await app.menu('new-conversation');
  await expect(await app.ask(QUESTION)).not.toContainText('Onwards');

  await app.menu('phrases');
  await app.page.getByRole('searchbox', { name: 'Search phrases' }).fill('onwards');
  await button('1 reply edited by “Onwards and upwards!”').click();
  await expect(dialog).toContainText(QUESTION);
  await app.page.keyboard.press('Escape');
  await button('Reword “Onwards and upwards!”').click();
  const field = app.page.getByRole('textbox', { name: /Reword/ });
  await field.fill('not necessarily');
  await app.page.keyboard.press('Enter');
  await expect(field).toHaveAccessibleDescription(/states a denial/);
  await field.fill('Onwards we go');
  await app.page.keyboard.press('Enter');
  await expect(button('Reword “Onwards we go”')).toBeFocused();
  await app.page
    .getByRole('alertdialog', { name: /Changed/ })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect(button('Reword “Onwards and upwards!”')).toBeVisible();
  await app.axe();

  await app.page.getByRole('searchbox', { name: 'Search phrases' }).fill('祝您申请顺利');
  await expect(button('Reword “祝您*”').first()).toBeVisible();
  await app.page.getByRole('searchbox', { name: 'Search phrases' }).fill('Hope this helps');
  await app.page.getByRole('checkbox', { name: 'Select “Hope this helps”' }).press('Space');
  await button('Switch off').click();
  await expect(app.page.getByRole('status').filter({ hasText: 'still removes' })).toContainText('Hope * helps');
  await expect(app.page.getByRole('alertdialog')).toHaveCount(1);
  await app.axe();
  await app.menu('library');
  await expect(app.page.getByRole('alertdialog')).toHaveCount(0, { timeout: 3000 });
});

test('a list goes in and out as a file, and the preview follows the profile', async () => {
  const [open, save] = ['in.csv', 'out.txt'].map((name) => join(app.scratch, name));
  writeFileSync(open, 'Phrase;Scope\r\nrest assured;words\r\nof;words\r\n');
  await app.answerDialogs({ open: [open], save });
  await app.menu('phrases');
  await button('List actions').click();
  await app.page.getByRole('menuitem', { name: /Import/ }).click();
  await expect(app.page.getByRole('dialog', { name: 'Import into “Our phrases”' })).toContainText('too broad');
  await app.axe();
  await button('Import 1 phrase').click();
  await button('List actions').click();
  await app.page.getByRole('menuitem', { name: /as text/ }).click();
  await expect(app.page.getByText('Exported “Our phrases”')).toBeVisible();
  expect(readFileSync(save, 'utf8')).toContain('rest assured\n');

  await app.page.getByRole('tab', { name: 'Profile' }).click();
  await app.page.getByRole('textbox', { name: 'Words to keep' }).fill('Good luck');
  await app.page.keyboard.press('Enter');
  await expect(button('Remove “Good luck”')).toBeVisible();
  await app.axe();
  await app.page.getByRole('tab', { name: 'Try it' }).click();
  await app.page.getByRole('textbox', { name: 'Try it on' }).fill('Rest assured, fees stay. Good luck!');
  await expect(app.page.getByRole('region', { name: 'Result' })).toContainText('Fees stay. Good luck!');
  await app.axe();
});
