import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from './support';
import { appWithModel } from './support/scripted';

const { app, model } = appWithModel();
const button = (name) => app.page.getByRole('button', { name, exact: true });
const text = '# Pilots\n\nA pilot licence costs $640. A pilot must be under 61 years old.';

test.beforeAll(() => app.call('library.addText', { title: 'Pilots', text, clientId: null }));

test('a backed sentence shows its source on hover, and a contradicted one is loud, in its copies too', async () => {
  model.says('A pilot licence costs $640. A pilot must be over 61 years old. [1]');
  const turn = await app.ask('What does a pilot licence cost, and how old may a pilot be?');
  await turn.locator('[data-claim="backed"]').hover({ position: { x: 10, y: 8 } });
  await expect(app.page.getByRole('tooltip')).toContainText(/A pilot licence costs \$640\..*Pilots/);
  await app.page.mouse.move(0, 0);
  await expect(turn).toContainText(/The source says otherwise.*must be under 61/);

  await turn.getByTitle('Opens the inspector').click();
  await app.page.getByRole('tab', { name: 'Gate' }).click();
  await expect(app.page.getByRole('complementary')).toContainText('1 of 2 statements backed');
  await app.axe();
  await button('Copy').click();
  await app.page.getByRole('menuitem', { name: 'Copy for WeChat' }).click();
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/over 61.*\[contradicted: the source says/);
});

test('a draft is checked on the Check screen, and saved as a file note', async () => {
  await app.menu('check');
  await app.page.getByRole('textbox', { name: 'Your draft' }).fill('Dear Ms Okafor,\n\nA pilot licence costs $460.');
  await button('Check the draft').click();
  await expect(app.page.getByRole('region', { name: 'Findings' })).toContainText(/\$460.*\$640.*Pilots/s);
  await app.axe();

  const save = join(app.scratch, 'check.docx');
  await app.answerDialogs({ save });
  await button('Export as a file note').click();
  await app.page.getByRole('menuitem', { name: 'Word' }).click();
  await expect(app.page.getByText(`Saved to ${save}`)).toBeVisible();
  const command = [join(import.meta.dirname, '../../bin/briefdesk.js'), 'extract', save];
  expect(execFileSync(process.execPath, command, { encoding: 'utf8' })).toMatch(/Contradicted.*\$460.*\$640/s);
});
