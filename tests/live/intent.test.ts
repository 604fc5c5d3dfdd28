import { expect, test } from 'vitest';
import { testDesk } from '../support/desk';

test('the built-in embedder is recognised, and carries a correction into the other language', async () => {
  const { desk } = testDesk();
  const { id: conversationId } = await desk.conversations.create({ clientId: null });
  const turn = await desk.conversations.ask({ conversationId, text: 'What are the rules for adopting a child?' });
  expect(turn.intent.type).toBe('SIMPLE_QUERY');
  expect(turn.intent.reasons.map(({ en }) => en)).toContain('Learned from examples, by its wording and meaning.');

  await desk.intents.correct({ turnId: turn.id, type: 'DEEP_CONSULTATION' });
  expect((await desk.intents.classify({ text: '收养孩子有哪些规定？' })).type).toBe('DEEP_CONSULTATION');
  expect((await desk.intents.classify({ text: 'What is the fee for a child visa?' })).type).toBe('SIMPLE_QUERY');
});
