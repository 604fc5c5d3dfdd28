import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder, testParts } from '../../support/desk';
import { scriptedOllama } from '../../support/scripted-ollama';

const byLetters = (text) => [...'abcdefghijklmnop'].map((letter) => text.split(letter).length - 0.9);

async function withOllama(embedder, models = { 'nomic-embed-text': { capabilities: ['embedding'] } }) {
  const ollama = await scriptedOllama([], { models, embed: byLetters });
  const parts = testParts();
  parts.settings.update({ ollamaHost: ollama.settings.ollamaHost, embedder });
  const sent = () => ollama.requests.filter(({ path }) => path === '/api/embed').map(({ body }) => body);
  return { ...parts, sent };
}

test('one question is sent once, with its prefix and with truncation off, until it is forgotten', async () => {
  const { embedders, sent } = await withOllama('ollama:nomic-embed-text');
  const embedder = await embedders.current();
  const asked = () => sent().filter(({ input }) => input.includes('search_query: what fee'));
  await Promise.all([1, 2, 3].map(() => embedder.embed(['what fee'], 'query')));
  expect(asked()).toEqual([expect.objectContaining({ truncate: false })]);

  embedders.forget();
  await (await embedders.current()).embed(['what fee'], 'query');
  expect(asked()).toHaveLength(2);
});

test.each([
  ['ollama:absent', 'embedder-not-pulled'],
  ['ollama:elsewhere', 'embedder-remote'],
])('%s is refused before any text is sent', async (name, code) => {
  const { embedders, library, sent } = await withOllama(name, { elsewhere: { remoteHost: 'https://cloud.invalid' } });
  await library.import([scratchFolder({ 'a.txt': 'A visa fee.' })], { clientId: null });
  expect((await embedders.state()).fault.code).toBe(code);
  expect(sent()).toEqual([]);
});

test('a new embedder embeds the stored passages again, and an edit embeds only what changed', async () => {
  const models = { first: { capabilities: ['embedding'] }, second: { capabilities: ['embedding'] } };
  const { library, embedders, settings, sent } = await withOllama('ollama:first', models);
  const folder = scratchFolder({ 'rules.md': '# Fees\nThe fee is $50.\n\n# Days\nAppeal in 21 days.' });
  await library.import([folder], { clientId: null });

  settings.update({ embedder: 'ollama:second' });
  expect((await library.status()).unembedded).toBe(2);
  await library.reconcile();
  expect(await library.health()).toMatchObject({ unembedded: 0, indexAgrees: true });
  expect((await library.search({ text: 'unheard', clientId: null, limit: 5 })).hits).toHaveLength(2);

  embedders.forget();
  const before = sent().length;
  writeFileSync(`${folder}/rules.md`, '# Fees\nThe fee is $60.\n\n# Days\nAppeal in 21 days.');
  await library.import([folder], { clientId: null });
  expect(
    sent()
      .slice(before)
      .flatMap(({ input }) => input),
  ).toEqual(['Fees: The fee is $60.']);
});
