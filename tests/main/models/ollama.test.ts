import { expect, test, vi } from 'vitest';
import { ollamaHost } from '../../../src/main/models/ollama/host';
import { scriptedOllama } from '../../support/scripted-ollama';
import { gather, onOllama, request, setEnvironment, tools } from './asking';

const able = (...capabilities) => ({ models: { scripted: { capabilities: ['completion', ...capabilities] } } });
const messages = [{ role: 'user', text: 'Read this.', images: [{ mediaType: 'image/png', base64: 'AAAA' }] }];

test('the context is one size, the user’s if set, with nothing dropped silently and no penalty on copying', async () => {
  const { ask, server, model, parts } = await onOllama();
  const { contextTokens } = await model.abilities(request().signal);
  await ask();
  await ask({ maxTokens: 900 });
  parts.settings.update({ contextTokens: 5000 });
  await ask();
  const sent = (num_ctx, num_predict) => ({
    truncate: false,
    shift: false,
    keep_alive: '2h',
    options: { num_ctx, temperature: 0, num_predict, presence_penalty: 0, repeat_penalty: 1 },
  });
  expect(server.chats).toMatchObject([sent(contextTokens, 100), sent(contextTokens, 900), sent(5000, 100)]);
});

test.each([
  { error: 'XML syntax error on line 8: element <function> closed by </parameter>' },
  { error: 'EOF', status: 500 },
  { error: "error parsing tool call: raw='{', err=unexpected end of JSON input" },
])('a call that Ollama cannot read ($error) comes out as a call to be answered', async (reply) => {
  const { ask } = await onOllama([reply]);
  expect(await ask({ tools })).toMatchObject({ calls: [{ name: '', arguments: reply.error }], done: [{ cut: false }] });
  await expect(ask()).rejects.toMatchObject({ code: 'model-error' });
});

test.each([
  'model requires more system memory (9 GiB) than is available',
  'vk::Device::allocateMemory: ErrorOutOfDeviceMemory',
  'VK_ERROR_OUT_OF_DEVICE_MEMORY',
  'hipMalloc failed',
  'failed to allocate buffer',
  'allocation failed',
  'not enough memory',
  'insufficient memory',
])('"%s" is a lack of memory', async (error) => {
  const { ask } = await onOllama([{ status: 500, error }]);
  await expect(ask()).rejects.toMatchObject({ code: 'model-too-large' });
});

test('a model sold as 3B is small, and a few Chinese tokens do not make it know Chinese', async () => {
  const vocabulary = Array.from({ length: 128_256 }, (_, at) => (at < 4424 ? '签' : 'a'));
  const { model } = await onOllama([], { models: { three: { parameters: 3.21e9, vocabulary } } });
  const { signal } = request();
  expect([(await model.abilities(signal)).small, await model.knowsChinese(signal)]).toEqual([true, false]);
});

test('a model with a smaller context is not asked for more', async () => {
  const { ask, model, server } = await onOllama(['OK'], { models: { small: { contextTokens: 2048 } } });
  await ask();
  expect(server.chats[0].options.num_ctx).toBe(2048);
  expect(await model.abilities(request().signal)).toEqual({
    tools: true,
    vision: false,
    contextTokens: 2048,
    local: true,
    small: false,
  });
});

test('tools, images and think are kept from a model that would refuse them', async () => {
  const { ask, server } = await onOllama(['OK'], able());
  await ask({ tools, messages });
  expect(JSON.stringify(server.chats)).not.toMatch(/"(tools|images|think)"/);
});

test('an able model gets tools and images, with thinking off', async () => {
  const { ask, server } = await onOllama(['OK'], able('tools', 'vision', 'thinking'));
  await ask({ tools, messages });
  expect(server.chats[0]).toMatchObject({
    think: false,
    tools: [{ function: tools[0] }],
    messages: [{}, { images: ['AAAA'] }],
  });
});

test('a call with unusable arguments is sent back in a form that Ollama takes', async () => {
  const { ask, server } = await onOllama();
  const call = { id: '1', name: 'calculate', arguments: '{"broken' };
  await ask({
    messages: [
      { role: 'assistant', text: '', calls: [call] },
      { role: 'results', results: [{ call, text: 'Bad arguments', failed: true }] },
    ],
  });
  expect(server.chats[0].messages.slice(1)).toEqual([
    { role: 'assistant', content: '', tool_calls: [{ function: { name: 'calculate', arguments: {} } }] },
    { role: 'tool', tool_name: 'calculate', content: 'Bad arguments' },
  ]);
});

test('a model that calls a tool when it may not still answers', async () => {
  const { ask, server } = await onOllama((body) => (body.tools ? { calls: [{ name: 'calculate' }] } : 'It is 6.'));
  expect(await ask({ tools, forbidCalls: true })).toMatchObject({
    text: 'It is 6.',
    calls: [],
    done: [{ cut: false }],
  });
  expect(server.chats).toHaveLength(2);
});

test('thinking that cannot be switched off does not use up the reply', async () => {
  const { ask, server } = await onOllama(({ options }) =>
    options.num_predict > 1000 ? '<think>Hm.</think>It is 6.' : { text: '<think>Hm', cut: true },
  );
  expect((await ask()).text).toBe('It is 6.');
  expect((await ask()).text).toBe('It is 6.');
  expect(server.chats).toHaveLength(3);
});

test('a stopped Ollama gives the way to start it', async () => {
  const { ask, server } = await onOllama();
  await server.close();
  await expect(ask()).rejects.toMatchObject({
    code: 'ollama-not-running',
    message: expect.stringContaining('ollama serve'),
  });
});

test('an embedding model is not asked to chat', async () => {
  const { ask } = await onOllama(['OK'], { models: { vectors: { capabilities: ['embedding'] } } });
  await expect(ask()).rejects.toMatchObject({ code: 'not-a-chat-model' });
});

test('OLLAMA_HOST wins over the setting', async () => {
  const { ask } = await onOllama(['From the setting']);
  const other = await scriptedOllama(['From the environment']);
  setEnvironment({ OLLAMA_HOST: other.url.replace('http://', '') });
  expect((await ask()).text).toBe('From the environment');
});

test.each([
  ['', 'http://127.0.0.1:9'],
  ['localhost', 'http://localhost:11434'],
  [':11500', 'http://127.0.0.1:11500'],
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  [' "0.0.0.0:8080" ', 'http://127.0.0.1:8080'],
  ['::1', 'http://[::1]:11434'],
  ['[::]:11500', 'http://[::1]:11500'],
  ['http://localhost:11500/', 'http://localhost:11500'],
  ['https://models.example/ollama/', 'https://models.example/ollama'],
  ['models.example/ollama', 'http://models.example:11434/ollama'],
])('OLLAMA_HOST=%s is read as %s', (OLLAMA_HOST, expected) => {
  setEnvironment({ OLLAMA_HOST });
  expect(ollamaHost({ ollamaHost: 'http://127.0.0.1:9' })).toBe(expected);
});

test.each(['ftp://localhost', 'two words', 'localhost:99999'])('OLLAMA_HOST=%s is refused', (OLLAMA_HOST) => {
  setEnvironment({ OLLAMA_HOST });
  expect(() => ollamaHost({ ollamaHost: '' })).toThrow('OLLAMA_HOST');
});

test('a garbled line is not printed, and the text before it still arrives', async () => {
  const printed = [vi.spyOn(console, 'log'), vi.spyOn(console, 'warn')];
  const { model } = await onOllama([{ text: ['The ', 'fee'], broken: 'garbled' }]);
  const seen = [];
  const read = async () => {
    for await (const { text } of model.stream(request())) seen.push(text);
  };
  await expect(read()).rejects.toMatchObject({ code: 'broken-stream' });
  expect([seen, printed.flatMap(({ mock }) => mock.calls)]).toEqual([['The ', 'fee'], []]);
});

test.each([
  ['big:cloud', {}],
  ['big:120b-cloud', {}],
  ['innocent', { remoteHost: 'https://far.example:443' }],
])('%s gets no text without leave, and none ever for a local-only client', async (name, model) => {
  const { ask, parts, server } = await onOllama(['OK'], { models: { [name]: model } });
  await expect(ask()).rejects.toMatchObject({ code: 'ollama-not-allowed' });
  parts.settings.update({ allowRemoteOllama: true });
  parts.database.run(`INSERT INTO clients (id, name, local_only) VALUES ('private', 'Private', 1)`);
  await expect(gather(parts.models.chat(server.ref, 'private').stream(request()))).rejects.toMatchObject({
    code: 'local-only',
  });
  expect(server.chats).toEqual([]);
  expect((await ask()).text).toBe('OK');
});
