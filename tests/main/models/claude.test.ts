import { expect, test } from 'vitest';
import { onClaude, request, setEnvironment, tools } from './asking';

test('the request has a cached start, room for thinking and no sampling fields', async () => {
  const { ask, server } = await onClaude();
  await ask({ tools });
  const [body] = server.chats;
  expect(body.system).toEqual([{ type: 'text', text: 'Be brief.', cache_control: { type: 'ephemeral' } }]);
  expect(body.max_tokens).toBeGreaterThan(4000);
  expect(JSON.stringify(body)).not.toMatch(/temperature|top_p/);
});

test('the end of the history is cached, and the mark stays there through a turn’s rounds', async () => {
  const { ask, server } = await onClaude(['One.', 'Two.']);
  const say = (role, text, more) => ({ role, text, ...more });
  const messages = [say('user', 'a'), say('assistant', 'b'), say('user', 'c'), say('assistant', 'd'), say('user', 'e')];
  await ask({ messages });
  await ask({ messages: [...messages, say('assistant', 'f', { calls: [] }), say('user', 'g')] });
  const marked = ({ messages }) => messages.flatMap(({ content }) => content).filter((block) => block.cache_control);
  expect(server.chats.map((body) => marked(body).map(({ text }) => text))).toEqual([['d'], ['d']]);
});

test('a round is replayed with its signed thinking, all results in one message and the tools kept', async () => {
  const twoCalls = ['1+1', '2+2'].map((expression) => ({ name: 'calculate', arguments: { expression } }));
  const { ask, server } = await onClaude([{ thought: 'Two sums.', calls: twoCalls }, 'Done.']);
  const { calls, done } = await ask({ tools });
  const round = [
    { role: 'assistant', text: '', calls, replay: done[0].replay },
    { role: 'results', results: calls.map((call) => ({ call, text: 'ok', failed: false })) },
  ];
  await ask({ tools, forbidCalls: true, messages: [...request().messages, ...round] });

  const [first, second] = server.chats;
  expect(second).toMatchObject({ system: first.system, tools: first.tools, tool_choice: { type: 'none' } });
  expect(second.messages.slice(1).map(({ content }) => content)).toEqual([
    [
      { type: 'thinking', thinking: 'Two sums.', signature: 'signed' },
      ...calls.map(({ id, name, arguments: input }) => ({ type: 'tool_use', id, name, input })),
    ],
    calls.map(({ id }) => ({ type: 'tool_result', tool_use_id: id, content: 'ok', is_error: false })),
  ]);
});

test.each([
  ['end_turn', false],
  ['stop_sequence', false],
  ['max_tokens', true],
  ['pause_turn', true],
  ['model_context_window_exceeded', true],
  ['schema_enforcement_failed', true],
])('the stop reason %s means cut: %s', async (stopReason, cut) => {
  const { ask } = await onClaude([{ text: 'It is', stopReason }]);
  expect((await ask()).done).toMatchObject([{ cut }]);
});

test('a call that was cut short is not carried out', async () => {
  const { ask } = await onClaude([{ text: 'Adding.', calls: [{ name: 'calculate' }], cut: true }]);
  expect((await ask({ tools })).calls).toEqual([]);
});

test('a refusal is a fault, not an empty reply', async () => {
  const { ask } = await onClaude([{ stopReason: 'refusal' }]);
  await expect(ask()).rejects.toMatchObject({ code: 'refusal' });
});

test('an overload inside the stream is retried, but never after text was shown', async () => {
  const { ask, server } = await onClaude([
    { error: 'overloaded_error' },
    'Here.',
    { text: 'Half', error: 'overloaded_error' },
  ]);
  expect((await ask()).text).toBe('Here.');
  await expect(ask()).rejects.toMatchObject({ code: 'overloaded' });
  expect(server.chats).toHaveLength(3);
});

test.each([
  ['', 'no-key'],
  ['sk-wrong', 'bad-key'],
  ['sk-密钥', 'bad-key'],
])('the key %j gives %s, and no other credential stands in', async (ANTHROPIC_API_KEY, code) => {
  const { ask, server } = await onClaude();
  setEnvironment({ ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN: 'another-credential' });
  await expect(ask()).rejects.toMatchObject({ code });
  expect(JSON.stringify(server.requests)).not.toContain('another-credential');
});

test('a spending limit is not called a rate limit, since waiting does not help', async () => {
  const { ask } = await onClaude([{ status: 429, error: 'You have reached your API usage limits.' }]);
  await expect(ask()).rejects.toMatchObject({ code: 'spending-limit' });
});

test('a deprecated model is not offered', async () => {
  const { parts, server } = await onClaude();
  expect((await parts.models.claude.list()).map(({ ref }) => ref)).toEqual([server.ref]);
});
