import { expect, test } from './support';
import { appWithModel } from './support/scripted';

const { app, model } = appWithModel({ models: { scripted: { capabilities: ['completion', 'tools', 'vision'] } } });

const FEES = `# Office fees

## Document review

The fee for a document review is $320. A review takes 5 business days.

## Appeals

The fee for preparing an appeal is $2,400.`;
const REVIEW = 'What is the fee for a document review?';

const composer = () => app.page.getByRole('textbox', { name: 'Message' });
const turns = () => app.page.locator('article');
const inspector = () => app.page.getByRole('complementary', { name: 'Inspector' });
const button = (name, within = app.page) => within.getByRole('button', { name, exact: typeof name === 'string' });

async function inspect(turn, tab) {
  const line = turn.getByTitle('Opens the inspector');
  if ((await line.getAttribute('aria-pressed')) === 'false') await line.click();
  await inspector().getByRole('tab', { name: tab }).click();
}

test.beforeAll(() => app.call('library.addText', { title: 'Office fees', text: FEES, clientId: null }));

test.beforeEach(async () => {
  await app.menu('new-conversation');
  await expect(app.page.getByText('What do you need to know?')).toBeVisible();
});

test('a reply is cited, its citation opens the passage, and the inspector shows how it was made', async () => {
  model.says('Great question! The fee for a **document review** is $320 [1].');
  const turn = await app.ask(REVIEW);
  await expect(turn.locator('[data-phrases]')).toHaveText(/^The fee for a document review is \$320/);
  await expect(turn).toContainText('1 figure checked');
  await expect(button('Stays on this machine')).toBeVisible();

  await button(/^Source 1: Office fees/, turn).click();
  await expect(app.page.getByRole('dialog')).toContainText('A review takes 5 business days.');
  await app.page.keyboard.press('Escape');

  await inspect(turn, 'Intent');
  await expect(inspector().getByRole('heading', { name: 'Simple query' })).toBeVisible();
  await app.axe();
  await inspect(turn, 'Trace');
  await inspector().locator('[data-step="model"]').getByRole('button').click();
  await expect(inspector()).toContainText('40 tokens in');
  await app.axe();
  await button('Prompt', inspector()).first().click();
  await expect(app.page.getByRole('dialog')).toContainText(/Sources.*\$320.*Messages.*What is the fee/s);
  await button('Copy the exact prompt').click();
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toMatch(/^\[system\]/);
  await app.page.keyboard.press('Escape');
  await inspect(turn, 'Gate');
  await inspector()
    .getByText(/checks passed/)
    .click();
  await expect(inspector().getByRole('list', { name: 'Checks' }).getByRole('listitem')).toHaveCount(7);
  await expect(inspector().locator('del')).toContainText('Great question!');
  await app.axe();

  await button(/^Put back/, inspector()).click();
  await expect(turn.locator('[data-phrases]')).toHaveText(/^Great question! The fee/);
});

test('a figure that no source holds is marked and warned of, without opening anything', async () => {
  model.says('The fee for a document review is **$350**.');
  const turn = await app.ask(REVIEW);
  await expect(turn.locator('strong mark')).toHaveText('$350');
  await expect(turn.getByRole('img', { name: 'No source holds this figure' })).toBeVisible();
  await expect(turn).toContainText(/The source says otherwise.*\$320/);
});

test('trimmed text is one click away, and can be put back', async () => {
  const topics = ['scope', 'format', 'timing', 'staffing', 'filing', 'storage', 'delivery', 'follow-up', 'wording'];
  const padding = topics.flatMap((topic) => [
    `The office has its own settled habits about the ${topic} of each review that it takes on.`,
    `Clients often like to talk over ${topic} with us at some length before the work begins.`,
  ]);
  model.says(`The fee for a document review is $320 [1]. ${padding.slice(0, 13).join(' ')}`);
  const turn = await app.ask(REVIEW);
  await expect(turn.getByText(padding[12])).toBeHidden();
  await turn.getByText('Show what was trimmed').click();
  await expect(turn.getByText(padding[12])).toBeVisible();
  await button('Put it back', turn).click();
  await expect(turn.locator('[data-phrases]')).toContainText(padding[12]);
});

test('selected words become a phrase that the next reply loses', async () => {
  model.says('Splendid. The fee for a document review is $320 [1].');
  const turn = await app.ask(REVIEW);
  await turn.locator('[data-phrases] p').dblclick({ position: { x: 12, y: 12 } });
  await button('Add as a phrase to remove').click();
  await button(/^(Add|Save)/, app.page.getByRole('dialog')).click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect((await app.ask(REVIEW)).locator('[data-phrases]')).toHaveText(/^The fee/);
});

test('correcting the intent answers again as that intent', async () => {
  model.says('The fee for preparing an appeal is $2,400 [1].');
  await inspect(await app.ask('What is the fee for preparing an appeal?'), 'Intent');
  await button('Correct and answer again').click();
  await app.page.getByRole('menuitem', { name: 'Deep consultation' }).click();
  await expect(turns().nth(1)).toContainText('Deep consultation');
  await expect(turns().first()).toContainText('Asked again below');
  await button('Close the inspector').click();
});

test('an edited question is asked again, and the first answer is kept', async () => {
  model.says('The fee for a document review is $320 [1].');
  const turn = await app.ask(REVIEW);
  model.says('A review takes 5 business days [1].');
  await button('Edit and ask again', turn).click();
  await turn.getByRole('textbox').fill('How many days does a document review take?');
  await app.page.keyboard.press('Enter');
  await expect(turns()).toHaveText([/\$320/, /How many days.*5 business days/]);
});

test('a fault names its remedy, keeps the question and can be retried', async () => {
  model.says({ status: 404, error: "model 'scripted' not found" });
  const turn = await app.ask(REVIEW);
  await expect(turn.getByRole('alert')).toContainText('scripted');
  await expect(button('Model settings', turn)).toBeVisible();
  await app.axe();
  model.says({ text: 'The fee for a document review is $320 [1]. A review takes', broken: 'dropped' });
  await button('Try again', turn).click();
  await expect(turns().nth(1).getByRole('alert')).toContainText('cut short');
  await expect(turns().nth(1).getByText('cut short')).toHaveCount(1);
  await expect(turn.getByRole('alert')).toBeHidden();
  await button('Quote the library instead').click();
  await expect(turns().nth(2)).toContainText(/Quotation.*\$320/s);
});

test('Enter does not send while an input method is composing', async () => {
  const input = await app.page.context().newCDPSession(app.page);
  await composer().fill('签证');
  await input.send('Input.imeSetComposition', { text: 'fei', selectionStart: 3, selectionEnd: 3 });
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await input.send('Input.insertText', { text: '费' });
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await app.page.keyboard.press('Shift+Enter');
  await app.page.keyboard.insertText('多少');
  await app.page.keyboard.press('Enter');
  await expect(turns().getByRole('heading')).toHaveText(['签证费\n多少']);
});

test('a pasted image goes to the model, and a file that is no image is refused', async () => {
  await app.electron.evaluate(async ({ BrowserWindow, clipboard }) =>
    clipboard.writeImage(await BrowserWindow.getAllWindows()[0].capturePage({ x: 0, y: 0, width: 90, height: 40 })),
  );
  await composer().press('ControlOrMeta+V');
  await expect(app.page.getByAltText('Attached image 1')).toBeVisible();
  const broken = { name: 'scan.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') };
  await app.page.locator('input[type=file]').setInputFiles(broken);
  await expect(app.page.getByRole('alertdialog').filter({ hasText: 'scan.png is not a PNG' })).toBeVisible();
  await button('Close').last().click();
  const turn = await app.ask(REVIEW);
  await expect(turn.getByAltText('Attached image 1')).toBeVisible();
  expect(model.requests().at(-1)).toContain('"images":["iVBOR');
});

test('a message over the limit is offered as a document', async () => {
  await app.call('desktop.copy', { text: 'The hearing was adjourned.\n'.repeat(10_000) });
  await composer().press('ControlOrMeta+V');
  await expect(app.page.getByText('This is 270,000 characters')).toBeVisible();
  await button('Discard').click();
  await composer().fill(`Tribunal ruling\n${'The hearing was adjourned. '.repeat(2000)}`);
  await expect(button('Send')).toBeDisabled();
  await button('Add as a document').click();
  await expect(composer()).toHaveValue('');
  expect((await app.call('library.status')).documents).toBe(2);
});

test('a write waits for a yes, and one client’s unsent text never shows for another', async () => {
  const [lin, omar] = await Promise.all(
    ['Lin (made up)', 'Omar (made up)'].map((name) => app.call('clients.open', { name })),
  );
  await button(`New conversation for ${lin.name}`).click();
  await expect(app.page.getByText(`What do you need to know for ${lin.name}?`)).toBeVisible();
  model.says({ calls: [{ name: 'save_note', arguments: { text: 'Prefers calls after noon' } }] });
  const turn = await app.ask('Please save a note that she prefers calls after noon');
  const proposal = turn.getByRole('group', { name: 'Prefers calls after noon' });
  await button('Save', proposal).click();
  await expect(proposal).toContainText('Saved');

  await composer().fill('Her passport number is');
  await button(`New conversation for ${omar.name}`).click();
  await expect(app.page.getByText(`What do you need to know for ${omar.name}?`)).toBeVisible();
  await expect(composer()).toHaveValue('');
  await button(lin.name).click();
  await expect(app.page.getByRole('main')).toContainText('Prefers calls after noon');
});

test('a cut reply, a stopped reply and an unsent draft are all there after a restart', async () => {
  model.says({ text: 'The fee for a document review is $320 [1]. A review', cut: true });
  await app.ask(REVIEW);
  model.says({
    text: 'A review takes 5 business days [1]. The office then writes to you. After that',
    hang: 'after-text',
  });
  await composer().fill('How many days does a document review take?');
  await app.page.keyboard.press('Enter');
  await expect(turns().nth(1)).toContainText('5 business days');
  await button('Stop').click();
  await expect(turns().nth(1)).toContainText('stopped');
  await composer().fill('And for an appeal');

  await app.restart();
  await expect(turns()).toHaveText([/\$320.*cut short/, /5 business days.*stopped/]);
  await expect(composer()).toHaveValue('And for an appeal');
});
