import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { registerIn } from '../../../src/main/clients/register';
import { serverAt } from '../../../src/main/experience/outside/engine';
import { askTask } from '../../support/casework';
import { testDesk, testParts } from '../../support/desk';
import { scriptedOllama } from '../../support/scripted-ollama';
import { engineServer, olderPerplexicaServer, searxngServer, vaneServer } from '../../support/search-engines';

const { signal } = new AbortController();

function searching(server) {
  const parts = testParts();
  parts.settings.update(server.settings);
  return {
    ...parts,
    search: (query = 'harbour levy', clientId = null) => parts.outside.searchWeb(query, clientId, signal),
  };
}

describe('web search', () => {
  it.each([
    ['SearXNG', searxngServer],
    ['Vane', vaneServer],
    ['an older Perplexica', olderPerplexicaServer],
  ])('takes the pages, and nothing else, from %s', async (_, start) => {
    const text = 'The harbour levy is $412.';
    expect(await searching(await start()).search('levy & fees #1')).toEqual([
      {
        origin: 'web',
        document: 'Levy notice',
        location: 'notices.example',
        url: 'https://notices.example/levy',
        text,
        quote: text,
      },
    ]);
  });

  it('gets past SearXNG’s limiter, and tells blocked engines from no results', async () => {
    const blocked = { results: [], unresponsive_engines: [['brave', 'CAPTCHA']] };
    const server = await engineServer('searxng', ({ headers }) =>
      headers.accept.includes('text/html') ? [200, blocked] : [429, {}],
    );
    await expect(searching(server).search()).rejects.toThrow('brave: CAPTCHA');
  });

  it('has Perplexica use the chosen model, else a free one, and never picks among paid ones', async () => {
    const offering = (id, name, ...keys) => ({ id, name, chatModels: keys.map((key) => ({ key })) });
    const providers = [
      { ...offering('a', 'OpenAI', 'dear', 'dearer'), embeddingModels: [{ key: 'vectors' }] },
      offering('b', 'Ollama', 'nomic-embed-text', 'big:cloud', 'qwen'),
    ];
    const server = await engineServer('perplexica', () => [200, { providers, sources: [] }]);
    const { search, settings } = searching(server);
    const used = (query) => search(query).then(() => server.requests.at(-1).body.chatModel.key);
    expect(await used('one')).toBe('qwen');
    providers.pop();
    await expect(used('two')).rejects.toMatchObject({ code: 'perplexica-choose-model' });
    settings.update({ perplexicaChatModel: 'a/dearer' });
    expect(await used('three')).toBe('dearer');
  });

  it('drops a result whose link is not a web page', async () => {
    const results = [
      { url: 'javascript:alert(1)', title: 'x', content: 'x' },
      { url: 'https://a.example', content: null },
    ];
    expect(await searching(await searxngServer({ results })).search()).toEqual([]);
  });

  it('names the cause of each failure, and caches none', async () => {
    await expect(searching(await searxngServer({ formats: ['html'] })).search()).rejects.toThrow('search.formats');
    const answers = [
      [500, {}],
      [200, '<html>'],
      [200, { results: ['x'.repeat(6e6)] }],
    ];
    const server = await engineServer('searxng', () => answers.shift());
    const { search, settings } = searching(server);
    for (const code of ['engine-refused', 'engine-garbled', 'engine-garbled'])
      await expect(search()).rejects.toMatchObject({ code });
    const silent = serverAt(server.settings.outsideUrl, fetch, 0.05, signal);
    await expect(silent.ask('/search', z.unknown())).rejects.toMatchObject({ code: 'engine-slow' });
    await server.close();
    await expect(search()).rejects.toMatchObject({ code: 'engine-unreachable' });
    settings.update({ outsideEngine: 'none' });
    await expect(search()).rejects.toMatchObject({ code: 'unknown-engine' });
    await expect(testDesk().desk.settings.update({ outsideEngine: 'altavista' })).rejects.toThrow('outsideEngine');
  });

  it('caches a result for one client only, and only for a day', async () => {
    const server = await searxngServer();
    const { search, database } = searching(server);
    await search();
    await search();
    expect(server.requests).toHaveLength(1);
    await search('harbour levy', registerIn(database).open('Tui Ngata').id);
    expect(server.requests).toHaveLength(2);
    vi.setSystemTime(Date.now() + 25 * 3600_000);
    onTestFinished(() => vi.useRealTimers());
    await search();
    expect(server.requests).toHaveLength(3);
  });

  it('sends nothing while the web is off or the client is local only', async () => {
    const server = await searxngServer();
    const { search, database, settings } = searching(server);
    const register = registerIn(database);
    const { id } = register.update(register.open('Tui Ngata').id, { localOnly: true });
    await expect(search('levy', id)).rejects.toMatchObject({ code: 'web-local-only' });
    await expect(search('Tui Ngata')).rejects.toMatchObject({ code: 'empty-query' });
    settings.update({ allowWeb: false });
    await expect(search()).rejects.toMatchObject({ code: 'web-off' });
    expect(server.requests).toEqual([]);
  });
});

describe('outside search in a turn', () => {
  const asksOutside = (query) => ({ calls: [{ name: 'search_outside', arguments: { query } }] });

  it('sends only the query that the user saw, and only after their yes', async () => {
    const { desk } = testDesk();
    const [server, ollama] = [
      await searxngServer(),
      await scriptedOllama([asksOutside('Tui Ngata’s harbour levy E12345678'), 'It waits.']),
    ];
    await desk.settings.update({ ...server.settings, ...ollama.settings });
    const { id: turnId, proposals } = await askTask(
      desk,
      (await desk.clients.open({ name: 'Tui Ngata' })).id,
      'Find the levy',
    );
    expect(proposals.map(({ action }) => action)).toEqual([{ kind: 'web-search', query: 'harbour levy' }]);
    expect(server.requests).toEqual([]);
    await desk.conversations.decide({ turnId, proposalId: proposals[0].id, accept: true });
    expect(server.requests.map(({ params }) => params.get('q'))).toEqual(['harbour levy']);
  });

  it('never counts the model’s own knowledge as a source', async () => {
    const { desk } = testDesk();
    const ollama = await scriptedOllama([asksOutside('harbour levy'), 'It is $730.', 'The harbour levy is $730.']);
    await desk.settings.update({ ...ollama.settings, outsideEngine: 'llm' });
    const { steps, sources, figures } = await askTask(desk, null, 'Find the harbour levy');
    expect(steps.find(({ name }) => name === 'search_outside').output).toMatch(/own knowledge.*\$730/);
    expect(sources).toEqual([]);
    expect(figures).toMatchObject([{ status: 'unsupported' }]);
  });
});
