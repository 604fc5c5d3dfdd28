import { expect, test } from 'vitest';
import { practice } from './practice';

const trimmed = { draft: 'The fee is $4,640. It rose in July.', removed: [['length', ' It rose in July.']] };

function withBudgets() {
  const all = practice();
  const { desk, answered } = all;
  const simple = async () => (await desk.learning.budgets())[0];
  async function rateNext(rating, options = {}) {
    const { turnId } = answered({ budget: (await simple()).value, ...options });
    await desk.learning.rate({ turnId, rating });
    return turnId;
  }
  return { ...all, simple, rateNext };
}

test('a rating moves its own intent’s budget, says why, and the next turn uses it', async () => {
  const { desk, simple, rateNext } = withBudgets();
  await rateNext('too-long');
  expect(await simple()).toMatchObject({ default: 300, value: 268, reason: { en: 'Lowered. 1 reply was too long.' } });
  expect((await desk.learning.budgets()).filter((budget) => budget.value !== budget.default)).toHaveLength(1);

  const { id } = await desk.conversations.create({ clientId: null });
  const turn = await desk.conversations.ask({ conversationId: id, text: 'What is the fee?', intent: 'SIMPLE_QUERY' });
  expect(turn.intent.maxResponseLength).toBe(268);
});

test('rating one reply again and again counts once, and taking it back undoes the move', async () => {
  const { desk, simple, rateNext } = withBudgets();
  const turnId = await rateNext('too-long');
  const values = [];
  for (const rating of ['too-long', 'too-short', 'wrong', 'too-long', null]) {
    await desk.learning.rate({ turnId, rating });
    values.push((await simple()).value);
  }
  expect(values).toEqual([268, 336, 300, 268, 300]);
});

test('complaints about old replies do not drive the budget to its bound', async () => {
  const { simple, rateNext } = withBudgets();
  for (let times = 0; times < 12; times++) await rateNext('too-long', { budget: 300 });
  expect((await simple()).value).toBeGreaterThan(180);
  for (let times = 0; times < 12; times++) await rateNext('too-long');
  expect(await simple()).toMatchObject({ value: 150, reason: { en: expect.stringContaining('lower bound') } });
});

test('a locked budget ignores feedback, then and later, and a reset forgets it all', async () => {
  const { desk, simple, rateNext } = withBudgets();
  const intent = 'SIMPLE_QUERY';
  await rateNext('too-short');
  await desk.learning.lockBudget({ intent, locked: true });
  await rateNext('too-short');
  await desk.learning.lockBudget({ intent, locked: false });
  await rateNext('good');
  expect((await simple()).value).toBe(336);
  await desk.learning.resetBudget({ intent });
  await rateNext('good');
  expect((await simple()).value).toBe(300);
});

test('opening and restoring trimmed text are weaker than a rating, and give way to one', async () => {
  const { desk, parts, simple, answered } = withBudgets();
  await desk.learning.noteOpenedTrimmed({ turnId: answered().turnId });
  const { turn, turnId } = answered(trimmed);
  const values = [];
  for (const act of [
    () => desk.learning.noteOpenedTrimmed({ turnId }),
    () => desk.learning.noteOpenedTrimmed({ turnId }),
    () => parts.learning.noteRestored(turn, turn.reply.gate.edits),
    () => desk.learning.rate({ turnId, rating: 'good' }),
  ]) {
    await act();
    values.push((await simple()).value);
  }
  expect(values).toEqual([309, 309, 314, 300]);
});

test('a budget set in a profile wins, and ratings under it move nothing', async () => {
  const { desk, parts, simple, rateNext } = withBudgets();
  const { id: clientId } = await desk.clients.open({ name: 'Ada' });
  parts.phrases.studio.profiles.update(clientId, () => ({ budgets: { SIMPLE_QUERY: 280 } }));
  await rateNext('too-long', { clientId, budget: 280 });
  expect([parts.learning.setupFor(clientId).budgets.SIMPLE_QUERY, (await simple()).value]).toEqual([280, 300]);
});

test('erasing a client leaves what their replies taught the budget', async () => {
  const { desk, parts, simple, rateNext } = withBudgets();
  const { id: clientId } = await desk.clients.open({ name: 'Ada' });
  await desk.learning.noteOpenedTrimmed({ turnId: await rateNext('too-long', { clientId, ...trimmed }) });
  parts.database.run('DELETE FROM clients');
  await rateNext('good');
  expect((await simple()).value).toBe(268);
});
