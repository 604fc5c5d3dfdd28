import { describe, expect, test, vi } from 'vitest';
import { gather, onClaude, onOllama, onOpenai, request, tools } from './asking';

describe.each([
  ['Ollama', onOllama],
  ['Claude', onClaude],
  ['An OpenAI-compatible server', onOpenai],
])('%s', (_, on) => {
  test('text, thoughts and calls arrive apart, with the tokens counted', async () => {
    const call = { name: 'calculate', arguments: { expression: '2 * 3' } };
    const { ask } = await on([{ thought: 'Double it.', text: '费用是 6 澳元。', calls: [call] }]);
    expect(await ask({ tools })).toMatchObject({
      text: '费用是 6 澳元。',
      thought: 'Double it.',
      calls: [call],
      done: [{ cut: false, usage: { inputTokens: 40, outputTokens: 12 } }],
    });
  });

  test('a reply that ran out of room is not passed off as whole', async () => {
    const { ask } = await on([{ text: 'The fee is', cut: true }]);
    expect((await ask()).done).toMatchObject([{ cut: true }]);
  });

  test.each(['before-headers', 'after-text'])('Stop ends a request that hangs %s', async (hang) => {
    const { ask, server } = await on([{ text: 'The', hang }]);
    const stop = new AbortController();
    const asked = ask({ signal: stop.signal });
    await vi.waitFor(() => expect(server.chats).toHaveLength(1), 20_000);
    stop.abort(new Error('stopped by the user'));
    await expect(asked).rejects.toThrow('stopped by the user');
    await vi.waitFor(() => expect(server.requests.at(-1).abandoned).toBe(true), 20_000);
  });

  test('leaving the stream does not leave the model writing', async () => {
    const { model, server } = await on([{ text: 'The fee', hang: 'after-text' }]);
    for await (const _first of model.stream(request())) break;
    await vi.waitFor(() => expect(server.requests.at(-1).abandoned).toBe(true), 20_000);
  });

  test.each([
    ['broken-stream', { text: 'The', broken: 'dropped' }],
    ['broken-stream', { text: 'The', broken: 'unfinished' }],
    ['broken-stream', { text: 'The', broken: 'garbled' }],
    ['model-error', { text: 'The', error: 'api_error' }],
    ['rate-limit', { status: 429 }],
    ['overloaded', { status: 503 }],
    ['context-overflow', { status: 400, error: 'the input length exceeds the context length' }],
    ['context-overflow', { status: 400, error: 'prompt is too long: 210000 tokens > 200000 maximum' }],
    ['context-overflow', { status: 400, error: "input length exceeds the model's maximum context length" }],
    ['model-too-large', { status: 400, error: 'cudaMalloc failed' }],
  ])('%s is named for %j', async (code, reply) => {
    const { ask } = await on([reply]);
    await expect(ask()).rejects.toMatchObject({ code });
  });

  test('a model that is not there is named in the fault', async () => {
    const { parts, server } = await on();
    const absent = parts.models.chat(`${server.ref}-absent`, null);
    await expect(gather(absent.stream(request()))).rejects.toMatchObject({
      code: expect.stringMatching(/model-missing$/),
      message: expect.stringContaining('scripted-absent'),
    });
  });

  test('abilities are not asked for again on every request', async () => {
    const { model, server, ask } = await on();
    await model.abilities(request().signal);
    const before = server.requests.length;
    await ask();
    await model.abilities(request().signal);
    expect(server.requests).toHaveLength(before + 1);
  });

  test('think tags and a call written as text never reach the reply', async () => {
    const text =
      '<think>Sum.</think>\n<tool_call>{"name": "calculate", "arguments": {"expression": "1+1"}}</tool_call>';
    const { ask } = await on([text]);
    expect(await ask({ tools })).toMatchObject({
      text: '',
      thought: 'Sum.',
      calls: [{ arguments: { expression: '1+1' } }],
    });
  });
});
