import { expect, test } from 'vitest';
import { parametersIn } from '../../../src/main/models/openai/describe';
import { testDesk, testParts } from '../../support/desk';
import { scriptedOpenai } from '../../support/scripted-openai';
import { gather, onOpenai, request, setEnvironment, tools } from './asking';

const ollamaPage = (more = {}) => ({ '/api/show': { capabilities: ['completion'], ...more } });

test.each([
  ['a server that says nothing', { id: 'plain' }, {}, { contextTokens: 8192, tools: true, small: false }],
  ['vLLM', { id: 'a', owned_by: 'vllm', max_model_len: 40_960 }, {}, { contextTokens: 40_960 }],
  [
    'llama.cpp',
    { id: 'a.gguf', owned_by: 'llamacpp', meta: { n_params: 3.6e8 } },
    { '/props': { default_generation_settings: { n_ctx: 2048 }, modalities: { vision: true } } },
    { contextTokens: 2048, small: true, vision: true },
  ],
  [
    'LM Studio',
    { id: 'maker/a-8b', owned_by: 'organization_owner' },
    { '/api/v0/models/maker%2Fa-8b': { type: 'vlm', loaded_context_length: 12_000 } },
    { contextTokens: 12_000, vision: true },
  ],
  ['Ollama', { id: 'a:1b', owned_by: 'library' }, ollamaPage(), { contextTokens: 4096, tools: false, small: true }],
])('what a model can do is learnt from %s', async (_, listed, pages, expected) => {
  const { model } = await onOpenai(['OK'], { models: [listed], pages });
  expect(await model.abilities(request().signal)).toMatchObject({ local: true, ...expected });
});

test('the context can be set, up to what the server takes', async () => {
  const { model, parts } = await onOpenai(['OK'], { models: [{ id: 'a', max_model_len: 20_000 }] });
  const withSetting = async (contextTokens) =>
    parts.settings.update({ contextTokens }) && (await model.abilities(request().signal)).contextTokens;
  expect([await withSetting(16_384), await withSetting(65_536)]).toEqual([16_384, 20_000]);
});

test.each([
  ['qwen3-1.7b', 1.7e9],
  ['SmolLM2-360M-Instruct', 3.6e8],
  ['qwen3-30b-a3b', 3e10],
  ['glm-4-9b-chat-1m', 9e9],
  ['mixtral-8x7b', undefined],
  ['deepseek-chat', undefined],
])('the size of %s is read from its name', (name, size) => expect(parametersIn(name)).toBe(size));

test('a round goes back with its calls, results and thinking', async () => {
  const { ask, server } = await onOpenai([{ thought: 'Sum.', calls: [{ name: 'calculate' }, { name: 'other' }] }]);
  const { calls, done } = await ask({ tools });
  const results = calls.map((call) => ({ call, text: '6', failed: false }));
  const round = [
    { role: 'assistant', text: '', calls, replay: done[0].replay },
    { role: 'results', results },
  ];
  server.say(['It is 6.']);
  await ask({ tools, forbidCalls: true, messages: round });
  expect(server.chats[1]).toMatchObject({
    tool_choice: 'none',
    messages: [
      { role: 'system' },
      { reasoning_content: 'Sum.', tool_calls: [{ id: 'call_0', function: { arguments: '{}' } }, { id: 'call_1' }] },
      { role: 'tool', tool_call_id: 'call_0', content: '6' },
      { role: 'tool', tool_call_id: 'call_1' },
    ],
  });
});

test('a field that the server refuses is left out from then on', async () => {
  const { ask, server, model } = await onOpenai((body) => {
    if (body.max_tokens) return { status: 400, error: "Use 'max_completion_tokens' instead." };
    return body.tools ? { status: 400, error: '"auto" tool choice requires --enable-auto-tool-choice' } : 'It is 6.';
  });
  expect([(await ask({ tools })).text, (await ask({ tools })).text]).toEqual(['It is 6.', 'It is 6.']);
  expect(server.chats.map((body) => body.max_completion_tokens)).toEqual([undefined, 100, 100, 100]);
  expect((await model.abilities(request().signal)).tools).toBe(false);
});

test('a wrong path, a stopped server and no address each give the way out', async () => {
  const { server, parts, ask } = await onOpenai();
  parts.settings.update({ openaiUrl: `${server.url}/v1/chat/completions` });
  expect((await ask()).text).toBe('OK.');
  parts.settings.update({ openaiUrl: `${server.url}/wrong` });
  await expect(ask()).rejects.toMatchObject({ code: 'not-openai' });
  await server.close();
  await expect(ask()).rejects.toMatchObject({ code: 'server-unreachable' });
  parts.settings.update({ openaiUrl: '' });
  await expect(ask()).rejects.toMatchObject({ code: 'no-server' });
});

test('a key goes only to the server that it was entered for', async () => {
  const [first, second] = [await scriptedOpenai([], { key: 'sk-first' }), await scriptedOpenai()];
  const { desk } = testDesk();
  const list = () => desk.models.list({ provider: 'openai' });
  await desk.settings.update(first.settings);
  expect((await list()).fault.code).toBe('server-bad-key');
  await desk.models.setKey({ provider: 'openai', key: 'sk-first' });
  expect(await list()).toMatchObject({ key: 'this-run', models: [{ ref: first.ref, remote: false }] });
  expect((await desk.settings.get()).allowRemoteOpenai).toBe(false);

  await desk.settings.update({ allowRemoteOpenai: true });
  expect((await desk.settings.update(second.settings)).allowRemoteOpenai).toBe(false);
  expect((await list()).key).toBe('none');
  expect(second.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test.each([
  ['big:cloud', {}],
  ['innocent:latest', ollamaPage({ remote_host: 'https://far.example' })],
])('%s, which a server here would pass on, is held to the same leave', async (id, pages) => {
  const { ask, parts, server } = await onOpenai(['OK'], { models: [{ id }], pages });
  await expect(ask()).rejects.toMatchObject({ code: 'openai-not-allowed' });
  parts.settings.update({ allowRemoteOpenai: true });
  parts.database.run(`INSERT INTO clients (id, name, local_only) VALUES ('private', 'Private', 1)`);
  const asked = gather(parts.models.chat(server.ref, 'private').stream(request()));
  await expect(asked).rejects.toMatchObject({ code: 'local-only' });
  expect(server.chats).toEqual([]);
  expect((await ask()).text).toBe('OK');
});

test('the environment names the server and its key', async () => {
  const server = await scriptedOpenai(['From the environment'], { key: 'sk-set' });
  setEnvironment({ ...server.env, OPENAI_API_KEY: 'sk-set' });
  expect((await gather(testParts().models.chat(server.ref, null).stream(request()))).text).toBe('From the environment');
});

test('a model’s own penalties are overridden, and requests that are refused them at once all go again', async () => {
  const { ask, server } = await onOpenai((body) =>
    'presence_penalty' in body ? { status: 400, error: 'Unsupported: presence_penalty', delayMs: 200 } : 'OK',
  );
  expect((await Promise.all([ask(), ask()])).map(({ text }) => text)).toEqual(['OK', 'OK']);
  expect(server.chats[0]).toMatchObject({ presence_penalty: 0, frequency_penalty: 0 });
});

test('a passing fault that mentions a field does not drop it', async () => {
  const { ask, server } = await onOpenai([{ status: 503, error: 'GPU temperature too high' }, 'OK']);
  await expect(ask()).rejects.toMatchObject({ code: 'overloaded' });
  await ask();
  expect(server.chats.map(({ temperature }) => temperature)).toEqual([0, 0]);
});

test.each([
  ['eos', 'whole'],
  ['abort', 'broken-stream'],
  ['network_error', 'broken-stream'],
  ['sensitive', 'refusal'],
  ['model_length', 'cut'],
  ['never_seen_before', 'cut'],
])('a reply that ends with %s is %s', async (stopReason, expected) => {
  const { ask } = await onOpenai([{ text: 'You may work, unless', stopReason }]);
  const ending = ask().then(({ done }) => (done[0].cut ? 'cut' : 'whole'));
  expect(await ending.catch(({ code }) => code)).toBe(expected);
});

test('nothing is sent while Ollama fails to say where a model runs', async () => {
  const models = [{ id: 'innocent:latest', owned_by: 'library' }];
  const { ask, server } = await onOpenai(['OK'], { models, pages: { '/api/show': [503, 'busy'] } });
  await expect(ask()).rejects.toMatchObject({ code: 'overloaded' });
  expect(server.chats).toEqual([]);
});

test.each([
  [[502, '<html><head><title>Bad Gateway</title></head><body>nginx</body></html>'], '(Bad Gateway)'],
  [[500, ''], '(HTTP 500)'],
  [[400, '{"error": "No plan for sk-quoted-back"}'], '(No plan for …)'],
  [[200, '{"error": "Model is unloaded"}'], 'no streamed reply'],
])('the answer %j is reported as %s', async (answer, words) => {
  setEnvironment({ OPENAI_API_KEY: 'sk-quoted-back' });
  const { ask } = await onOpenai([], { pages: { '/v1/chat/completions': answer } });
  await expect(ask()).rejects.toThrow(words);
});
