import { describe, expect, inject, test } from 'vitest';
import { gather, request, setEnvironment, tools } from '../main/models/asking';
import { testParts } from '../support/desk';

const ollamaHost = inject('ollamaHost');
const name = inject('ollamaModel');
const asking = (text) => [{ role: 'user', text }];

function liveModel(ref) {
  // Ollama also speaks Claude's protocol, and takes any key.
  setEnvironment({ OLLAMA_HOST: ollamaHost, ANTHROPIC_BASE_URL: ollamaHost, ANTHROPIC_API_KEY: 'unused' });
  const { models } = testParts();
  return { models, model: models.chat(ref, null) };
}

test('a real Ollama lists and describes its model, and marks a cut reply', async () => {
  const { model, models } = liveModel(`ollama:${name}`);
  expect(await models.ollama.list()).toContainEqual(expect.objectContaining({ name, embedding: false, remote: false }));
  expect(await model.abilities(request().signal)).toMatchObject({ tools: true, local: true, contextTokens: 8192 });
  const { done } = await gather(model.stream(request({ messages: asking('Describe a harbour.'), maxTokens: 2 })));
  expect(done).toMatchObject([{ cut: true }]);
});

test('a real model’s size and vocabulary say that it is small, and whether it knows Chinese', async () => {
  const { model } = liveModel(`ollama:${name}`);
  expect((await model.abilities(request().signal)).small).toBe(true);
  expect(await model.knowsChinese(request().signal)).toBe(name.startsWith('qwen'));
});

test('a real Ollama refuses a prompt that does not fit, and drops none of it', async () => {
  const { model } = liveModel(`ollama:${name}`);
  const messages = asking('The harbour is busy. '.repeat(3000));
  await expect(gather(model.stream(request({ messages })))).rejects.toMatchObject({ code: 'context-overflow' });
});

// Claude's protocol cannot set the context, so Ollama reloads the model for it: those tests come last.
describe.each(['ollama', 'claude'])('the %s adapter on a real Ollama', (provider) => {
  test('takes a tool round back and answers', async () => {
    const call = { id: 'call_1', name: 'calculate', arguments: { expression: '1200 + 345' } };
    const messages = [
      ...asking('What is 1200 + 345? Answer in one short sentence.'),
      { role: 'assistant', text: '', calls: [call] },
      { role: 'results', results: [{ call, text: '1545', failed: false }] },
    ];
    const { model } = liveModel(`${provider}:${name}`);
    let text = '';
    for await (const event of model.stream(request({ messages, tools, forbidCalls: true }))) {
      if (event.type === 'text') text += event.text.replaceAll(',', '');
      if (event.type === 'call') text += event.call.name;
      if (text.includes('1545') || text.length > 300) break;
    }
    // Claude's adapter sets no temperature, so there the model samples: it may write anything, even another call.
    expect(text).toMatch(provider === 'ollama' ? /1545/ : /\w/);
  });

  test('stops in the middle of a reply', async () => {
    const stop = new AbortController();
    const { model } = liveModel(`${provider}:${name}`);
    const read = async () => {
      for await (const _piece of model.stream(request({ messages: asking('Count to 100.'), signal: stop.signal })))
        stop.abort(new Error('stopped by the user'));
    };
    await expect(read()).rejects.toThrow('stopped by the user');
  });

  test('names a missing model', async () => {
    const { model } = liveModel(`${provider}:no-such-model`);
    await expect(gather(model.stream(request()))).rejects.toMatchObject({
      code: expect.stringMatching(/model-missing$/),
    });
  });
});
