import { expect, it } from 'vitest';
import { testDesk } from '../../support/desk';
import { scriptedOllama } from '../../support/scripted-ollama';

const destinations = async (desk, clientId = null) => (await desk.privacy.reach({ clientId })).destinations;

it('names a host only while it is both in use and allowed', async () => {
  const { desk } = testDesk();
  await desk.settings.update({ allowClaude: true, outsideEngine: 'searxng', outsideUrl: 'http://127.0.0.1:8080/x' });
  expect(await destinations(desk)).toEqual([]);
  await desk.settings.update({ model: 'claude:any', allowWeb: true });
  expect(await destinations(desk)).toEqual(['api.anthropic.com', '127.0.0.1:8080']);

  const { id } = await desk.clients.open({ name: 'Private' });
  await desk.clients.update({ id, localOnly: true });
  expect(await desk.privacy.reach({ clientId: id })).toEqual({ destinations: [], localOnly: true });
  expect((await desk.privacy.log({})).total).toBe(0);
});

it('sees through a cloud model with an innocent name, and keeps a question from it until it is allowed', async () => {
  const { desk } = testDesk();
  const ollama = await scriptedOllama(['Hello.'], { models: { plain: { remoteHost: 'https://cloud.example:443' } } });
  await desk.settings.update(ollama.settings);
  await desk.library.addText({ title: 'Fees', text: 'The lodgement fee is $415.', clientId: null });
  const conversationId = (await desk.conversations.create({ clientId: null })).id;
  const ask = () => desk.conversations.ask({ conversationId, text: 'What is the lodgement fee?' });

  expect((await ask()).ending.fault.code).toBe('ollama-not-allowed');
  expect(ollama.chats).toEqual([]);
  await desk.settings.update({ allowRemoteOllama: true });
  expect(await destinations(desk)).toEqual(['cloud.example']);
  await ask();
  expect((await desk.privacy.log({})).entries[0]).toMatchObject({ host: 'cloud.example', outcome: 'relayed' });
});
