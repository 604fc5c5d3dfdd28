import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { networkLogIn } from '../../../src/main/network/log';
import { openNetwork } from '../../../src/main/network/network';
import { testParts } from '../../support/desk';

const question = { method: 'POST', body: '陈女士的护照号码', headers: { 'x-api-key': 'sk-secret' } };

/** The guard in front of a stand-in for `fetch`: nothing is sent anywhere. */
function guarded({ settings = {}, model = undefined, redirects = {} } = {}) {
  const parts = testParts();
  parts.settings.update(settings);
  parts.database.run("INSERT INTO clients (id, name) VALUES ('open', 'Open')");
  const sent = [];
  const network = openNetwork({ ...parts, model }, async (url, init) => {
    sent.push({ url: String(url), ...init });
    const location = redirects[String(url)];
    return location ? new Response(null, { status: 307, headers: { location } }) : new Response('ok');
  });
  const markLocalOnly = () =>
    parts.database.run("INSERT INTO clients (id, name, local_only) VALUES ('private', 'Private', 1)");
  return { ...parts, network, sent, markLocalOnly, log: () => networkLogIn(parts.database).latest(50).entries };
}
const refusal = (promise) => promise.then(() => 'sent').catch(({ code }) => code);
const everything = { allowClaude: true, allowRemoteOllama: true, allowWeb: true };

describe('with nothing allowed', () => {
  it.each(['claude', 'ollama', 'web'])(
    'sends nothing off the machine for %s, and logs the refusal',
    async (purpose) => {
      const { network, sent, log } = guarded();
      expect(await refusal(network.fetchFor(purpose)('https://far.example/', question))).toBe(`${purpose}-not-allowed`);
      expect(sent).toEqual([]);
      expect(log()).toMatchObject([{ host: 'far.example', outcome: 'refused', bytes: 0 }]);
    },
  );

  it.each(['127.0.0.1:11434', 'localhost', '[::1]', '0.0.0.0', '[::ffff:127.0.0.1]'])('reaches %s', async (host) => {
    const { network, log } = guarded();
    expect(await refusal(network.fetchFor('ollama', 'open')(`http://${host}/api/chat`, question))).toBe('sent');
    expect(log()).toEqual([]);
  });

  it.each(['localhost.far.example', '127.0.0.1.far.example', 'app.localhost', '192.0.2.7', '[2001:db8::1]'])(
    'does not take %s for this machine',
    async (host) => {
      expect(await refusal(guarded().network.fetchFor('ollama')(`http://${host}/`))).toBe('ollama-not-allowed');
    },
  );

  it('refuses a search engine on this machine, which would pass the query on', async () => {
    expect(await refusal(guarded().network.fetchFor('web')('http://127.0.0.1:8080/search'))).toBe('web-not-allowed');
  });

  it('refuses a cloud model behind a local Ollama', () => {
    expect(() => guarded().network.permit('ollama', 'https://cloud.example', null)).toThrow(/cloud\.example/);
  });

  it('takes a model named on the command line as leave for that maker alone', async () => {
    const { network } = guarded({ model: 'claude:any' });
    expect(await refusal(network.fetchFor('claude')('https://far.example/'))).toBe('sent');
    expect(await refusal(network.fetchFor('ollama')('https://far.example/'))).toBe('ollama-not-allowed');
  });

  it('lets a download fetch but not send', async () => {
    const download = guarded().network.fetchFor('download');
    expect(await refusal(download('https://hub.example/model'))).toBe('sent');
    expect(await refusal(download('https://hub.example/model', question))).toBe('download-with-body');
    expect(await refusal(download('ftp://hub.example/model'))).toBe('not-http');
  });
});

describe('a client marked local only', () => {
  it.each([
    ['claude', 'https://far.example/'],
    ['ollama', 'https://far.example/api/chat'],
    ['web', 'http://127.0.0.1:8080/search'],
  ])('is kept from %s whatever is allowed', async (purpose, url) => {
    const { network, markLocalOnly } = guarded({ settings: everything, model: 'claude:any' });
    markLocalOnly();
    expect(await refusal(network.fetchFor(purpose, 'private')(url, question))).toBe('local-only');
    expect(await refusal(network.fetchFor(purpose, 'erased')(url, question))).toBe('local-only');
    expect(await refusal(network.fetchFor(purpose, 'open')(url, question))).toBe('sent');
  });

  it('is kept from an embedder elsewhere, which is not told whose text it has', async () => {
    const { network, markLocalOnly } = guarded({ settings: everything });
    const embed = () => refusal(network.fetchFor('ollama')('https://far.example/api/embed', question));
    expect(await embed()).toBe('sent');
    markLocalOnly();
    expect(await embed()).toBe('some-local-only');
  });
});

describe('a redirect', () => {
  it.each([
    ['http://127.0.0.1:11434/', 'https://other.example/'],
    ['https://far.example/', 'https://other.example/'],
    ['https://far.example/', 'http://far.example/'],
  ])('does not carry a question from %s to %s', async (from, to) => {
    const { network, sent } = guarded({ settings: everything, redirects: { [from]: to } });
    expect(await refusal(network.fetchFor('ollama')(from, question))).toBe('redirected');
    expect(sent.map(({ url }) => url)).toEqual([from]);
  });

  it('takes a download to another host without its credentials, and logs both', async () => {
    const { network, sent, log } = guarded({ redirects: { 'https://hub.example/a': 'https://files.example/a' } });
    await network.fetchFor('download')('https://hub.example/a', { headers: { authorization: 'x', range: 'bytes=5-' } });
    expect(Object.fromEntries(sent[1].headers)).toEqual({ range: 'bytes=5-' });
    expect(log().map(({ host }) => host)).toEqual(['files.example', 'hub.example']);
  });

  it('is not followed for ever', async () => {
    const { network } = guarded({ redirects: { 'https://hub.example/a': '/a' } });
    expect(await refusal(network.fetchFor('download')('https://hub.example/a'))).toBe('bad-redirect');
  });
});

it('logs where and how much, and no words or keys', async () => {
  const { network, database, log } = guarded({ settings: everything });
  await network.fetchFor('claude', 'open')('https://far.example/v1?q=passport', question);
  await network.fetchFor('ollama')('http://127.0.0.1:11434/api/pull', { method: 'POST', body: '{}' });
  expect(log()).toMatchObject([
    { purpose: 'download', outcome: 'relayed' },
    { purpose: 'claude', host: 'far.example', outcome: 'sent', bytes: 38, client: 'Open' },
  ]);
  const rows = database.all({ parse: (row) => row }, 'SELECT * FROM network_log');
  expect(JSON.stringify(rows)).not.toMatch(/陈|secret|passport/);
});

it('keeps the body across a real redirect, and stops a real stream when told to', async () => {
  const server = createServer((request, response) => {
    if (request.url === '/old') response.writeHead(308, { location: '/new' }).end();
    else request.pipe(response, { end: false });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const stop = new AbortController();
  const send = testParts().network.fetchFor('ollama');
  const response = await send(`http://127.0.0.1:${server.address().port}/old`, { ...question, signal: stop.signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toBe(question.body);
  stop.abort();
  await expect(reader.read()).rejects.toThrow(/abort/);
});
