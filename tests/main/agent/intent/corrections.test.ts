import { expect, test } from 'vitest';
import { testDesk } from '../../../support/desk';

const MESSAGE = 'What is the position on the Okonkwo boundary easement?';
const SIMILAR = 'what is the position on the Okonkwo boundary easement now';

async function corrected({ client = undefined } = {}) {
  const { desk, folder } = testDesk();
  const clientId = client ? (await desk.clients.open({ name: client })).id : null;
  const { id: conversationId } = await desk.conversations.create({ clientId });
  const turn = await desk.conversations.ask({ conversationId, text: MESSAGE });
  expect(turn.intent.type).toBe('SIMPLE_QUERY');
  await desk.intents.correct({ turnId: turn.id, type: 'DEEP_CONSULTATION' });
  const typeOf = async (text) => (await desk.intents.classify({ text })).type;
  return { desk, folder, clientId, conversationId, turn, typeOf };
}

test('a correction holds at once for similar messages and for no others, until it is undone', async () => {
  const { desk, typeOf } = await corrected();
  expect(await typeOf(SIMILAR)).toBe('DEEP_CONSULTATION');
  expect(await typeOf('What is the fee for a title search?')).toBe('SIMPLE_QUERY');

  const [correction] = await desk.intents.corrections();
  expect(correction).toMatchObject({ text: MESSAGE, was: 'SIMPLE_QUERY', type: 'DEEP_CONSULTATION', client: null });
  await desk.intents.undoCorrection({ id: correction.id });
  expect(await typeOf(SIMILAR)).toBe('SIMPLE_QUERY');
});

test('correcting again replaces the correction, also for another desk on the folder', async () => {
  const { desk, folder, turn, typeOf } = await corrected();
  await typeOf(SIMILAR);
  await testDesk({ folder }).desk.intents.correct({ turnId: turn.id, type: 'ACTION_NEEDED' });
  expect(await typeOf(SIMILAR)).toBe('ACTION_NEEDED');
  expect(await desk.intents.corrections()).toHaveLength(1);
});

test('a client’s words are shown in that client’s turns alone', async () => {
  const { desk, clientId } = await corrected({ client: 'Made-up A' });
  const other = await desk.clients.open({ name: 'Made-up B' });
  expect((await desk.intents.classify({ text: SIMILAR, clientId })).nearest[0].text).toBe(MESSAGE);
  for (const elsewhere of [other.id, null]) {
    const intent = await desk.intents.classify({ text: SIMILAR, clientId: elsewhere });
    expect(intent.type).toBe('DEEP_CONSULTATION');
    expect(JSON.stringify(intent)).not.toContain('Okonkwo');
  }
});

test('a correction goes with its client', async () => {
  const { desk, clientId, typeOf } = await corrected({ client: 'Made-up A' });
  await typeOf(SIMILAR);
  await desk.clients.erase({ id: clientId });
  expect(await desk.intents.corrections()).toEqual([]);
  expect(await typeOf(SIMILAR)).toBe('SIMPLE_QUERY');
});

test('a correction goes and returns with its conversation', async () => {
  const { desk, conversationId, typeOf } = await corrected();
  await desk.conversations.remove({ id: conversationId });
  expect(await typeOf(SIMILAR)).toBe('SIMPLE_QUERY');
  await desk.conversations.restore({ id: conversationId });
  expect(await typeOf(SIMILAR)).toBe('DEEP_CONSULTATION');
});

test('a correction reaches its paraphrases, and not other questions about the same visa or the next one', async () => {
  const { desk } = testDesk();
  const { id: conversationId } = await desk.conversations.create({ clientId: null });
  const turn = await desk.conversations.ask({ conversationId, text: '190签证有什么要求？' });
  await desk.intents.correct({ turnId: turn.id, type: 'DEEP_CONSULTATION' });
  const typeOf = async (text) => (await desk.intents.classify({ text })).type;
  expect(await typeOf('190的申请条件是什么')).toBe('DEEP_CONSULTATION');
  expect([await typeOf('189签证要多少分？'), await typeOf('190签证多少钱？')]).toEqual([
    'SIMPLE_QUERY',
    'SIMPLE_QUERY',
  ]);
});
