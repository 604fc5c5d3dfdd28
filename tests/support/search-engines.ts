import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { sendJson } from './scripted-server';

const PAGE = { title: 'Levy notice', url: 'https://notices.example/levy', content: 'The harbour levy is $412.' };

/** A server on a loopback port. `answer(request)` gives a status and a JSON body, or nothing to stay silent. */
export async function engineServer(outsideEngine, answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const raw = Buffer.concat(await incoming.toArray()).toString();
    const { pathname: path, searchParams: params } = new URL(incoming.url, 'http://localhost');
    const request = { method: incoming.method, path, params, headers: incoming.headers, body: raw && JSON.parse(raw) };
    requests.push(request);
    const reply = answer(request);
    if (reply) sendJson(response, ...reply);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  onTestFinished(close);
  const outsideUrl = `http://127.0.0.1:${server.address().port}`;
  return { requests, close, settings: { allowWeb: true, outsideEngine, outsideUrl } };
}

/** SearXNG answers 403 to a format that its settings do not list. */
export const searxngServer = ({ formats = ['html', 'json'], results = [PAGE] } = {}) =>
  engineServer('searxng', ({ path, params }) => {
    if (path !== '/search' || !params.get('q')) return [404, {}];
    return formats.includes(params.get('format')) ? [200, { query: params.get('q'), results }] : [403, {}];
  });

const metadata = { title: PAGE.title, url: PAGE.url };
const message = 'The levy is $999, I believe.';

/** Version 1.12, which wants sources and models that it has listed. */
export const vaneServer = () =>
  engineServer('perplexica', ({ method, path, body }) => {
    const providers = [
      { id: 'p1', name: 'Transformers', chatModels: [], embeddingModels: [{ name: 'Mini', key: 'mini' }] },
      { id: 'p2', name: 'Ollama', chatModels: [{ name: 'Small', key: 'small' }], embeddingModels: [] },
    ];
    if (path === '/api/providers') return [200, { providers }];
    const chosen = [body.chatModel, body.embeddingModel].map((model) => `${model?.providerId}/${model?.key}`);
    const valid =
      method === 'POST' && body.query && body.sources?.includes('web') && `${chosen}` === 'p2/small,p1/mini';
    return valid ? [200, { message, sources: [{ content: PAGE.content, metadata }] }] : [400, {}];
  });

export const olderPerplexicaServer = () =>
  engineServer('perplexica', ({ path, body }) => {
    if (path !== '/api/search') return [404, {}];
    const valid = body.query && body.focusMode === 'webSearch';
    return valid ? [200, { message, sources: [{ pageContent: PAGE.content, metadata }] }] : [400, {}];
  });
