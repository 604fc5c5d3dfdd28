import { expect, test, vi } from 'vitest';
import { testDesk } from '../../support/desk';
import { scriptedClaude } from '../../support/scripted-claude';
import { scriptedOllama } from '../../support/scripted-ollama';
import { setEnvironment } from '../models/asking';

async function deskOnOllama(options) {
  const ollama = await scriptedOllama([], options);
  const { desk, notices } = testDesk();
  await desk.settings.update(ollama.settings);
  return { desk, ollama, progress: () => notices.filter(({ job }) => job === 'model-pull') };
}

test('the list tells chat models from embedders and from those that run elsewhere', async () => {
  const models = {
    chat: {},
    vectors: { capabilities: ['embedding'] },
    'big:cloud': {},
    far: { remoteHost: 'https://far.example' },
  };
  const { desk } = await deskOnOllama({ models });
  expect((await desk.models.ollama()).models).toMatchObject([
    { ref: 'ollama:chat', embedding: false, remote: false },
    { ref: 'ollama:vectors', embedding: true },
    { ref: 'ollama:big:cloud', remote: true },
    { ref: 'ollama:far', remote: true },
  ]);
});

test('without Ollama the list gives the remedy and still recommends', async () => {
  const { desk, ollama } = await deskOnOllama();
  await ollama.close();
  const { fault, recommended } = await desk.models.ollama();
  expect([fault.code, recommended.length > 0]).toEqual(['ollama-not-running', true]);
});

test('a pull reports the bytes of all layers, and then the model is listed', async () => {
  const { desk, progress } = await deskOnOllama();
  await desk.models.pull({ name: 'new:1b' });
  expect(progress().map(({ done }) => done)).toEqual([0, 400, 1000, 1010, 1010]);
  expect(progress().at(-1).finished).toBe(true);
  expect((await desk.models.ollama()).models.at(-1).name).toBe('new:1b');
});

test('a cancelled pull does not look finished', async () => {
  const { desk, progress } = await deskOnOllama({ pull: [{ status: 'pulling', digest: 'a', total: 9, completed: 1 }] });
  const pulled = desk.models.pull({ name: 'new' }).catch(({ code }) => code);
  await vi.waitFor(() => expect(progress()).toHaveLength(2), 20_000);
  await expect(desk.models.pull({ name: 'second' })).rejects.toMatchObject({ code: 'pull-running' });
  await desk.models.cancelPull();
  expect(await pulled).toBe('pull-cancelled');
});

test.each([
  ['pull model manifest: file does not exist', 'pull-unknown'],
  ['pull model manifest: 412: The model requires a newer version of Ollama', 'ollama-too-old'],
  ['write blob: There is not enough space on the disk.', 'pull-no-space'],
  ['tls: failed to verify certificate: x509: unknown authority', 'pull-certificate'],
  ['dial tcp: no such host', 'pull-failed'],
])('a pull that ends in "%s" gives %s', async (error, code) => {
  const { desk } = await deskOnOllama({ pull: [{ error }] });
  await expect(desk.models.pull({ name: 'new' })).rejects.toMatchObject({ code });
});

test('only a key that works is kept and allows Claude', async () => {
  const claude = await scriptedClaude();
  setEnvironment({ ANTHROPIC_BASE_URL: claude.url });
  const { desk } = testDesk();
  const state = async () => ({ ...(await desk.models.claude()), allowed: (await desk.settings.get()).allowClaude });

  await expect(desk.models.setClaudeKey({ key: 'sk-wrong' })).rejects.toMatchObject({ code: 'bad-key' });
  expect(await state()).toEqual({ models: [], key: 'none', allowed: false });
  await desk.models.setClaudeKey({ key: claude.key });
  expect(await state()).toMatchObject({ models: [{ ref: claude.ref }], key: 'this-run', allowed: true });
  await desk.models.setClaudeKey({ key: '' });
  expect(await state()).toEqual({ models: [], key: 'none', allowed: false });
});

test('a trial times the chosen model apart from its loading, and can be stopped', async () => {
  const { desk, ollama } = await deskOnOllama();
  ollama.say([{ text: 'Yes', delayMs: 50 }, { text: ['One ', 'two'], pieceDelayMs: 50 }, { hang: 'before-headers' }]);
  const { model, loadMs, firstTextMs, totalMs } = await desk.models.trial();
  expect([model, loadMs > 45, totalMs > firstTextMs]).toEqual([ollama.ref, true, true]);
  const stopped = desk.models.trial().catch(({ code }) => code);
  await desk.models.stopTrial();
  expect(await stopped).toBe('trial-stopped');
});
