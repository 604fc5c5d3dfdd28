// How a request that the guard has let through gets there: by the firm's proxy, trusting the firm's certificates.
import messages from '@resources/messages/network.json';
import { type Fault, faultsFrom } from '@shared/fault';
import { once } from '@shared/once';
import type { Dispatcher } from 'undici';
import { causesOf } from '../platform/causes';
import { isLoopback } from './addresses';
import { namedProxy, proxyFor, type SystemProxy } from './proxies';

const fault = faultsFrom(messages);

const CERTIFICATE_FAULT = /CERT|UNABLE_TO_(GET_ISSUER|VERIFY)|INVALID_(CA|PURPOSE)/;
const NO_CONNECTION = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/;
const BROKEN = /^(ECONNRESET|EPROTO|ERR_SSL_|HPE_|UND_ERR_(SOCKET|SOCKS5|PRX))/;

/** The fault that a failed request comes to, where its cause is a certificate or the proxy. */
function faultOf(error: unknown, { host }: URL, proxy?: URL): Fault | undefined {
  for (const cause of causesOf(error)) {
    const code = 'code' in cause ? String(cause.code) : '';
    if (CERTIFICATE_FAULT.test(code)) return fault('bad-certificate', { host, reason: code }, error);
    if (!proxy) continue;
    const status = (/^Proxy response \((\d+)\)/.exec(cause.message) ?? /SOCKS5_REPLY_(\d+)/.exec(code))?.[1];
    const blanks = { host, proxy: proxy.host, scheme: proxy.protocol, status: status ?? '' };
    if (/^Proxy.*\(407\)/.test(cause.message) || code.includes('SOCKS5_AUTH')) return fault('proxy-sign-in', blanks);
    if (status) return fault('proxy-refused', blanks);
    if (NO_CONNECTION.test(code)) return fault('proxy-unreachable', blanks);
    if (BROKEN.test(code)) return fault('proxy-broke', blanks);
  }
  return undefined;
}

export function openTransport(systemProxy?: SystemProxy): (url: URL, init: RequestInit) => Promise<Response> {
  const dispatchers = new Map<string | undefined, Dispatcher>();
  const authorities = once(async () => (await import('./certificates')).trustedAuthorities());

  async function connect(proxy?: URL): Promise<Dispatcher> {
    const [{ Agent, ProxyAgent, Socks5ProxyAgent }, secureContext] = await Promise.all([
      import('undici'),
      authorities(),
    ]);
    const trust = { secureContext };
    if (!proxy) return new Agent({ connect: trust });
    const tunnel = { uri: proxy.href, requestTls: trust };
    // Given `proxyTls`, undici would speak TLS to a SOCKS proxy too. Its types leave out `requestTls`.
    if (proxy.protocol.startsWith('socks')) return new Socks5ProxyAgent(proxy, tunnel as object);
    // Proxies commonly tunnel to port 443 alone, so plain HTTP is handed to them as it is.
    return new ProxyAgent({ ...tunnel, proxyTls: trust, proxyTunnel: false });
  }

  return async (url, init) => {
    // A model on this machine needs none of this, unless Node itself may have been told to use a proxy.
    if (isLoopback(url) && url.protocol === 'http:' && !namedProxy(url)) return fetch(url, init);
    const proxy = await proxyFor(url, systemProxy);
    const dispatcher = dispatchers.get(proxy?.href) ?? (await connect(proxy));
    dispatchers.set(proxy?.href, dispatcher);
    return fetch(url, { ...init, dispatcher } as RequestInit).catch((error) => {
      throw faultOf(error, url, proxy) ?? error;
    });
  };
}
