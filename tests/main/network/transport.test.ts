import { X509Certificate } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { networkLogIn } from '../../../src/main/network/log';
import { proxyFor } from '../../../src/main/network/proxies';
import { scratchFolder, testParts } from '../../support/desk';
import { firmNetwork } from '../../support/firm-network';
import { scriptedClaude } from '../../support/scripted-claude';
import { scriptedOllama } from '../../support/scripted-ollama';
import { scriptedOpenai } from '../../support/scripted-openai';
import { searxngServer } from '../../support/search-engines';
import { gather, request, setEnvironment } from '../models/asking';

const everything = { allowClaude: true, allowRemoteOpenai: true, allowWeb: true };
const codeOf = (attempt) => attempt.then(() => 'sent').catch(({ code }) => code);

async function behindProxy({ trusted = true, ...options } = {}) {
  const [claude, openai, search] = [
    await scriptedClaude(['Claude']),
    await scriptedOpenai(['Qwen']),
    await searxngServer(),
  ];
  const sites = {
    'claude.firm.example': claude.url,
    'qwen.firm.example': openai.url,
    'search.firm.example': search.settings.outsideUrl,
  };
  const firm = await firmNetwork(scratchFolder(), sites, options);
  onTestFinished(firm.close);
  setEnvironment({
    ...claude.env,
    ANTHROPIC_BASE_URL: 'https://claude.firm.example',
    https_proxy: firm.url,
    http_proxy: firm.url,
    NODE_EXTRA_CA_CERTS: trusted ? firm.certificateFile : '',
  });
  const parts = testParts();
  const outside = { outsideEngine: 'searxng', outsideUrl: 'http://search.firm.example' };
  parts.settings.update({ ...everything, ...outside, openaiUrl: 'https://qwen.firm.example/v1' });
  const ask = async (ref, clientId = null) => (await gather(parts.models.chat(ref, clientId).stream(request()))).text;
  const download = (host = 'qwen.firm.example') => parts.network.fetchFor('download')(`https://${host}/v1/models`);
  return { firm, parts, claude, openai, ask, download };
}

test('models, downloads and searches go by the proxy, and are logged under their own hosts', async () => {
  const { parts, claude, openai, ask, download } = await behindProxy();
  expect([await ask(claude.ref), await ask(openai.ref), (await download()).status]).toEqual(['Claude', 'Qwen', 200]);
  expect(await parts.outside.searchWeb('harbour levy', null, request().signal)).toHaveLength(1);
  const { entries } = networkLogIn(parts.database).latest(50);
  expect([...new Set(entries.map(({ purpose, host, outcome }) => `${purpose} ${host} ${outcome}`))]).toEqual([
    'web search.firm.example sent',
    'download qwen.firm.example sent',
    'openai qwen.firm.example sent',
    'claude claude.firm.example sent',
  ]);
});

test('a proxy on this machine opens no way that is switched off, and never sees a local model’s text', async () => {
  const { firm, parts, claude, openai, ask } = await behindProxy();
  parts.database.run(`INSERT INTO clients (id, name, local_only) VALUES ('private', 'Private', 1)`);
  expect(await codeOf(ask(openai.ref, 'private'))).toBe('local-only');
  const ollama = await scriptedOllama(['Here']);
  parts.settings.update({ ...ollama.settings, allowClaude: false, allowRemoteOpenai: false, allowWeb: false });
  const search = parts.network.fetchFor('web')('http://search.firm.example/');
  expect(await Promise.all([ask(claude.ref), ask(openai.ref), search].map(codeOf))).toEqual([
    'claude-not-allowed',
    'openai-not-allowed',
    'web-not-allowed',
  ]);
  expect([await ask(ollama.ref, 'private'), firm.asked]).toEqual(['Here', []]);
});

test('a certificate that is not trusted is named, and nothing is sent', async () => {
  const { claude, openai, ask, download } = await behindProxy({ trusted: false });
  expect(new Set(await Promise.all([ask(claude.ref), ask(openai.ref), download()].map(codeOf)))).toEqual(
    new Set(['bad-certificate']),
  );
  expect([...claude.requests, ...openai.requests]).toEqual([]);
});

test('a proxy that wants a password, refuses a host or is down is named', async () => {
  const { firm, parts, download } = await behindProxy({ password: 'lin:p@ss' });
  expect(await codeOf(download())).toBe('proxy-sign-in');
  expect(await codeOf(parts.outside.searchWeb('levy', null, request().signal))).toBe('proxy-sign-in');
  setEnvironment({ https_proxy: `http://lin:p%40ss@${firm.host}` });
  expect([await codeOf(download()), await codeOf(download('other.firm.example'))]).toEqual(['sent', 'proxy-refused']);
  firm.close();
  await expect(download('claude.firm.example')).rejects.toMatchObject({
    code: 'proxy-unreachable',
    message: expect.not.stringContaining('p%40ss'),
  });
});

test('a Windows account and its password are taken as they are written', async () => {
  const password = 'FIRM\\lin:50%/off#1@work';
  const { firm, download } = await behindProxy({ password });
  setEnvironment({ https_proxy: `http://${password}@${firm.host}` });
  expect((await download()).status).toBe(200);
});

test('a SOCKS proxy carries a reply, and its refusals are named', async () => {
  const { firm, openai, ask, download } = await behindProxy({ password: 'lin:p@ss' });
  setEnvironment({ https_proxy: `socks5h://lin:p%40ss@${firm.socksHost}` });
  expect([await ask(openai.ref), await codeOf(download('other.firm.example'))]).toEqual(['Qwen', 'proxy-refused']);
  setEnvironment({ https_proxy: `socks5://lin:wrong@${firm.socksHost}` });
  await expect(download()).rejects.toMatchObject({
    code: 'proxy-sign-in',
    message: expect.stringContaining('socks5://NAME'),
  });
});

test('a proxy that is spoken to in the wrong protocol is named', async () => {
  const { firm, download } = await behindProxy();
  for (const https_proxy of [`https://${firm.host}`, `http://${firm.socksHost}`]) {
    setEnvironment({ https_proxy });
    expect(await codeOf(download())).toBe('proxy-broke');
  }
});

test('a certificate as Windows exports it is trusted, even beside a bundle that cannot be read', async () => {
  const { firm, download } = await behindProxy();
  writeFileSync(firm.certificateFile, new X509Certificate(readFileSync(firm.certificateFile)).raw);
  setEnvironment({ SSL_CERT_FILE: scratchFolder() });
  expect((await download()).status).toBe(200);
});

test.each(['ftp://named.example', 'http://named.example/proxy.pac', 'http://named.example:port'])(
  '%s is refused as a proxy',
  async (HTTPS_PROXY) => {
    setEnvironment({ HTTPS_PROXY });
    expect(await codeOf(proxyFor(new URL('https://a.firm.example')))).toBe('bad-proxy');
  },
);

test.each([
  [{ HTTP_PROXY: 'http://named.example' }, 'http://system.example/'],
  [{ HTTPS_PROXY: '"http://named.example:8080/" ' }, 'http://named.example:8080/'],
  [{}, 'http://system.example/'],
  [{ HTTPS_PROXY: 'named.example:8080' }, 'http://named.example:8080/'],
  [{ HTTPS_PROXY: 'https://named.example' }, 'https://named.example/'],
  [{ ALL_PROXY: 'socks5h://named.example:1080' }, 'socks5://named.example:1080'],
  [{ HTTPS_PROXY: 'http://named.example', NO_PROXY: '.firm.example' }, undefined],
])('with %j the proxy is %s', async (variables, expected) => {
  setEnvironment(variables);
  const found = await proxyFor(new URL('https://a.firm.example'), async () => 'http://system.example');
  expect(found?.href).toBe(expected);
});
