import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { startLlamaCpp } from '../../scripts/live/llama-cpp';
import { gather, request, tools } from '../main/models/asking';
import { testParts } from '../support/desk';

const [ollamaHost, name] = [inject('ollamaHost'), inject('ollamaModel')];
const asking = (text) => [{ role: 'user', text }];

let llamaCpp;
beforeAll(async () => {
  // llama.cpp reads the very file that Ollama does.
  const shown = await fetch(`${ollamaHost}/api/show`, { method: 'POST', body: JSON.stringify({ model: name }) });
  const [, weights] = /^FROM (.+)$/m.exec((await shown.json()).modelfile);
  llamaCpp = await startLlamaCpp(weights, ['--ctx-size', '2048', '--parallel', '1', '--alias', name]);
});
afterAll(() => llamaCpp?.stop());

function served(openaiUrl, model = name) {
  const { models, settings } = testParts();
  settings.update({ openaiUrl });
  const chat = models.chat(`openai:${model}`, null);
  return { models, chat, ask: (change) => gather(chat.stream(request(change))) };
}

describe.each([
  ['Ollama’s /v1', () => ollamaHost, 4096],
  ['llama.cpp', () => llamaCpp.host, 2048],
])('%s', (_, host, contextTokens) => {
  test('lists and describes its model, counts tokens and marks a cut reply', async () => {
    const { models, chat, ask } = served(host());
    expect(await models.openai.list()).toContainEqual(expect.objectContaining({ name, remote: false }));
    expect(await chat.abilities(request().signal)).toMatchObject({
      contextTokens,
      tools: true,
      local: true,
      small: true,
    });
    const { done } = await ask({ messages: asking('Describe a harbour.'), maxTokens: 2 });
    expect(done).toMatchObject([{ cut: true, usage: { outputTokens: 2 } }]);
  });

  test('takes a tool round back and answers', async () => {
    const call = { id: 'call_1', name: 'calculate', arguments: { expression: '1200 + 345' } };
    const messages = [
      ...asking('What is 1200 + 345? Answer in one short sentence.'),
      { role: 'assistant', text: '', calls: [call] },
      { role: 'results', results: [{ call, text: '1545', failed: false }] },
    ];
    expect((await served(host()).ask({ messages, tools, forbidCalls: true, maxTokens: 40 })).text).toMatch(/1,?545/);
  });

  test('gives a call that the model writes as a call', async () => {
    const example = { id: 'call_1', name: 'calculate', arguments: { expression: '2 + 3' } };
    // So small a model calls a tool only when it has just seen that done.
    const messages = [
      ...asking('Calculate 2 + 3.'),
      { role: 'assistant', text: '', calls: [example] },
      ...asking('Calculate 1200 + 345.'),
    ];
    const { calls } = await served(host()).ask({ messages, tools, maxTokens: 60 });
    expect(calls[0]).toMatchObject({ name: 'calculate', arguments: { expression: expect.stringContaining('345') } });
  });

  test('stops in the middle of a reply', async () => {
    const stop = new AbortController();
    const stream = served(host()).chat.stream(request({ messages: asking('Count to 100.'), signal: stop.signal }));
    const read = async () => {
      for await (const _piece of stream) stop.abort(new Error('stopped by the user'));
    };
    await expect(read()).rejects.toThrow('stopped by the user');
  });
});

test('a prompt too long for llama.cpp, and a model that Ollama lacks, are named', async () => {
  const messages = asking('The harbour is busy. '.repeat(1000));
  await expect(served(llamaCpp.host).ask({ messages })).rejects.toMatchObject({ code: 'context-overflow' });
  await expect(served(ollamaHost, 'absent').ask()).rejects.toMatchObject({ code: 'server-model-missing' });
});
