import { onTestFinished, vi } from 'vitest';
import { testParts } from '../../support/desk';
import { scriptedClaude } from '../../support/scripted-claude';
import { scriptedOllama } from '../../support/scripted-ollama';
import { scriptedOpenai } from '../../support/scripted-openai';

export const tools = [
  {
    name: 'calculate',
    description: 'Works out an arithmetic expression',
    parameters: { type: 'object', properties: { expression: { type: 'string' } }, required: ['expression'] },
  },
];

export const request = (change = {}) => ({
  system: 'Be brief.',
  messages: [{ role: 'user', text: 'What is the fee?' }],
  maxTokens: 100,
  signal: new AbortController().signal,
  ...change,
});

export async function gather(stream) {
  const events = [];
  for await (const event of stream) events.push(event);
  const of = (type) => events.filter((event) => event.type === type);
  const joined = (type) =>
    of(type)
      .map(({ text }) => text)
      .join('');
  return {
    text: joined('text'),
    thought: joined('thought'),
    calls: of('call').map(({ call }) => call),
    done: of('done'),
  };
}

export function setEnvironment(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

function connected(server) {
  onTestFinished(server.close);
  const parts = testParts();
  parts.settings.update(server.settings);
  const model = parts.models.chat(server.ref, null);
  return { server, parts, model, ask: (change) => gather(model.stream(request(change))) };
}

export const onOllama = async (script, options) => connected(await scriptedOllama(script, options));

export const onOpenai = async (script, options) => connected(await scriptedOpenai(script, options));

export async function onClaude(script) {
  const server = await scriptedClaude(script);
  setEnvironment(server.env);
  return connected(server);
}
