import { join } from 'node:path';
import { expect, it } from 'vitest';
import { briefdesk, scratchFolder, testDesk } from '../../support/desk';
import { scriptedOllama } from '../../support/scripted-ollama';

const check = async (desk, name) => (await desk.health.check()).find((found) => found.name === name);

it('finds no failure in a new folder, and a remedy for all that is missing', async () => {
  const { status, stdout } = await briefdesk(['doctor', '--json', '--data', scratchFolder()]);
  const { ok, checks } = JSON.parse(stdout);
  expect([status, ok]).toEqual([0, true]);
  expect(checks.filter((found) => found.status !== 'ok')).toMatchObject([
    { name: 'embedder', remedy: expect.stringContaining('briefdesk setup') },
    { name: 'model', remedy: expect.stringContaining('--model') },
    { name: 'checker', remedy: expect.stringContaining('briefdesk setup') },
  ]);
});

it('still reports when the folder cannot be opened', async () => {
  const { status, stdout } = await briefdesk(['doctor', '--json', '--data', join(scratchFolder({ a: '' }), 'a')]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).checks).toMatchObject([{ name: 'store', status: 'fail', remedy: expect.any(String) }]);
});

it('tells a working model from a missing one, and sends it no question', async () => {
  const { desk } = testDesk();
  const ollama = await scriptedOllama();
  await desk.settings.update(ollama.settings);
  expect((await check(desk, 'model')).status).toBe('ok');
  await desk.settings.update({ model: 'ollama:absent' });
  expect(await check(desk, 'model')).toMatchObject({ status: 'fail', remedy: { en: expect.stringMatching(/pull/i) } });
  expect(ollama.chats).toEqual([]);
});
