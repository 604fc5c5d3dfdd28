import { expect, sharedApp, test } from './support';

const app = sharedApp();

const sidebar = () => app.page.getByRole('navigation');
const heading = () => app.page.getByRole('heading', { level: 1 });
const press = (keys) => app.page.keyboard.press(keys);

async function choose(option) {
  await app.page.getByRole('main').getByRole('button', { name: 'Conversation options' }).click();
  await app.page.getByRole('menuitem', { name: option, exact: true }).click();
}

test.beforeAll(async () => {
  const { id } = await app.call('conversations.create', { clientId: null });
  for (let number = 1; number <= 45; number++)
    await app.call('conversations.ask', { conversationId: id, text: `What does form F${number}X cost?` });
});

test('a long conversation opens at its end, and scrolls back to its start a page at a time', async () => {
  await sidebar().getByRole('button', { name: 'What does form F1X cost?' }).click();
  const question = (number) => app.page.locator('article').getByText(`form F${number}X`);
  await expect(question(45)).toBeInViewport();
  expect(await app.page.locator('article').count()).toBeLessThan(15);
  await question(45).hover();
  await expect(async () => {
    await app.page.mouse.wheel(0, -2500);
    await expect(question(1)).toBeInViewport({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await app.page.getByRole('button', { name: 'Go to the latest' }).click();
  await expect(question(45)).toBeInViewport();
});

test('search leads by keyboard to a turn that was not loaded', async () => {
  await press('ControlOrMeta+2');
  await expect(heading()).toHaveText('Library');
  await press('ControlOrMeta+F');
  await app.page.getByPlaceholder('Search clients, documents').fill('f7x');
  await expect(app.page.getByRole('option')).toHaveText([/form F7X/]);
  await app.axe();
  await press('Enter');
  await expect(app.page.locator('article').getByText('form F7X')).toBeInViewport();
});

test('a conversation can be renamed, pinned, deleted and brought back', async () => {
  await choose('Rename');
  await app.page.getByRole('textbox', { name: 'Title' }).fill('Form costs');
  await press('Enter');
  await expect(heading()).toHaveText('Form costs');
  await choose('Pin');
  await expect(sidebar().getByRole('heading', { name: 'Pinned' })).toBeVisible();
  await choose('Delete');
  await expect(sidebar().getByText('Form costs')).toBeHidden();
  await app.page.getByRole('button', { name: 'Undo' }).click();
  await expect(heading()).toHaveText('Form costs');
});

test('the palette runs a command', async () => {
  await press('ControlOrMeta+K');
  await app.page.getByRole('combobox').fill('new c');
  await press('ArrowDown');
  await expect(app.page.getByRole('option', { selected: true })).toContainText('New client');
  await press('Enter');
  await app.page.getByRole('textbox', { name: 'Name' }).fill('Mei (made up)');
  await press('Enter');
  await expect(heading()).toHaveText('Mei (made up)');
});

test('the header says when a conversation may leave the machine', async () => {
  await app.menu('conversation');
  await expect(app.page.getByRole('button', { name: 'Stays on this machine' })).toBeVisible();
  // A name that is reserved never to resolve; nothing is asked, so nothing is sent.
  await app.call('settings.update', { allowWeb: true, outsideEngine: 'searxng', outsideUrl: 'https://search.invalid' });
  await expect(app.page.getByRole('button', { name: /^May be sent to .*search\.invalid/ })).toBeVisible();
  await app.call('settings.update', { allowWeb: false, outsideEngine: 'none', outsideUrl: '' });
});

test('every screen fits 1,024 × 700 at 200% zoom, in Chinese and in the dark', async () => {
  await app.set({ language: 'zh', theme: 'dark' });
  await app.resize(1024, 700, 2);
  const screens = {
    due: '到期事项',
    clients: '客户',
    library: '资料库',
    phrases: '短语',
    points: '打分',
    experience: '经验',
    experiments: '实验',
    insights: '统计',
    settings: '设置',
    conversation: 'Form costs',
  };
  for (const [screen, title] of Object.entries(screens)) {
    await app.menu(screen);
    await expect(heading()).toContainText(title);
    await expect(app.page.getByRole('status', { name: '正在加载' })).toHaveCount(0);
    const spilling = await app.page.evaluate(() =>
      [...document.querySelectorAll('main, main > * > *')].some((pane) => pane.scrollWidth > pane.clientWidth + 1),
    );
    expect(spilling, screen).toBe(false);
    await app.axe();
  }
  await expect(app.page.getByRole('button', { name: '发送' })).toBeInViewport();
  await app.page.getByRole('button', { name: '显示或隐藏侧边栏' }).click();
  await expect(sidebar().getByText('Form costs')).toBeVisible();
});
