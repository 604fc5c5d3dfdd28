import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { cosine } from '../../src/main/models/embedder';
import { testParts } from '../support/desk';
import { libraryOf } from '../support/library';
import { tinyBert } from '../support/tiny-bert';

test('the real embedder finds by meaning, across languages, and again after the index is lost', async () => {
  const { search, best, folder, library } = await libraryOf({
    'pets.txt': 'Dogs and cats are quarantined for ten days on arrival.',
    'money.txt': 'Cash above $10,000 must be declared at the border.',
    '驾照.txt': '持外国驾照者，入境后三个月内可以开车。',
  });
  expect(await search('Can I bring my puppy?')).toMatchObject({
    mode: 'hybrid',
    hits: { 0: { document: 'pets.txt' } },
  });
  expect(await search('带多少现金要申报？')).toMatchObject({ relevant: true, hits: { 0: { document: 'money.txt' } } });
  expect((await best('How long may a newcomer drive?')).document).toBe('驾照.txt');
  expect((await search('Who composed the Goldberg Variations?')).relevant).toBe(false);

  rmSync(join(folder, 'index'), { recursive: true });
  expect((await library.status()).unembedded).toBe(0);
  expect((await best('kitten')).document).toBe('pets.txt');
});

async function createInOllama(host, model, files) {
  const digests = {};
  for (const [name, body] of Object.entries(files)) {
    digests[name] = `sha256:${createHash('sha256').update(body).digest('hex')}`;
    await fetch(`${host}/api/blobs/${digests[name]}`, { method: 'POST', body });
  }
  const created = await fetch(`${host}/api/create`, {
    method: 'POST',
    body: JSON.stringify({ model, files: digests, stream: false }),
  });
  expect(await created.json()).toEqual({ status: 'success' });
  onTestFinished(() => fetch(`${host}/api/delete`, { method: 'DELETE', body: JSON.stringify({ model }) }));
}

test('a real Ollama embeds the whole of a text that is longer than its model reads', async () => {
  const ollamaHost = inject('ollamaHost');
  await createInOllama(ollamaHost, 'briefdesk-tiny-bert', {
    ...tinyBert().files,
    'modules.json': JSON.stringify([{ path: '1_Pooling', type: 'sentence_transformers.models.Pooling' }]),
    '1_Pooling/config.json': JSON.stringify({ pooling_mode_mean_tokens: true }),
  });
  const { embedders, settings } = testParts();
  settings.update({ ollamaHost, embedder: 'ollama:briefdesk-tiny-bert' });
  expect(await embedders.state({ prove: true })).toEqual({ name: 'ollama:briefdesk-tiny-bert' });

  const endings = ['tax ', 'appeal '].map((word) => 'visa '.repeat(100) + word.repeat(100));
  const [first, second] = await (await embedders.current()).embed(endings, 'passage');
  expect(cosine(first, first)).toBeCloseTo(1);
  expect(cosine(first, second)).toBeLessThan(0.999);
});
