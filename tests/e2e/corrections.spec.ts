import { expect, sharedApp, test } from './support';

const app = sharedApp();

test('a correction is listed in Settings, and can be undone from the keyboard', async () => {
  const text = 'What is the position on the boundary easement?';
  const { id: conversationId } = await app.call('conversations.create', { clientId: null });
  const turn = await app.call('conversations.ask', { conversationId, text });
  await app.openSettings('Learning');
  const section = app.page.getByRole('region', { name: 'Intent corrections' });
  await expect(section).toContainText('No corrections yet.');

  await app.call('intents.correct', { turnId: turn.id, type: 'DEEP_CONSULTATION' });
  await expect(section.getByRole('row', { name: text })).toContainText('Deep consultation');
  await app.axe();

  await section.getByRole('button', { name: 'Undo' }).press('Enter');
  await expect(section).toContainText('No corrections yet.');
  expect((await app.call('intents.classify', { text })).type).toBe('SIMPLE_QUERY');
});
