// How a request that the guard has let through gets there: by the firm's proxy, trusting the firm's certificates.
import messages from '@resources/messages/network.json';
import { type Fault, faultsFrom } from '@shared/fault';
import { once } from '@shared/once';
import { getProxyForUrl } from 'proxy-from-env';
import type { Dispatcher } from 'undici';
import { causesOf } from '../platform/causes';
import { isLoopback } from './addresses';

const fault = faultsFrom(messages);

/** The proxy that the system's settings give for an address, if any. Only the window can ask. */
export type SystemProxy = (url: URL) => Promise<string | undefined>;

const PROXY_VARIABLES = ['https_proxy', 'http_proxy', 'all_proxy'];
const CERTIFICATE_FAULT = /CERT|UNABLE_TO_(GET_ISSUER|VERIFY)|INVALID_(CA|PURPOSE)/;
const NO_CONNECTION = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/;

const namesProxy = () => PROXY_VARIABLES.some((name) => process.env[name] || process.env[name.toUpperCase()]);

/** What is meant for this machine never goes by a proxy, which would take it off the machine. */
export async function proxyFor(url: URL, systemProxy?: SystemProxy): Promise<URL | undefined> {
  if (isLoopback(url)) return undefined;
  // A proxy given without a scheme speaks plain HTTP, though the library gives it the scheme of the address.
  const named = getProxyForUrl(url.href).replace(/^https:\/\/(.*)/s, (whole, bare) =>
    Object.entries(process.env).some(([name, value]) => /_proxy$/i.test(name) && value === bare)
      ? `http://${bare}`
      : whole,
  );
  const proxy = (namesProxy() ? named : await systemProxy?.(url))?.replace(/^socks5h:/, 'socks5:');
  if (!proxy) return undefined;
  if (!/^(https?|socks5?):\/\//i.test(proxy) || !URL.canParse(proxy)) throw fault('bad-proxy');
  return new URL(proxy);
}

/** The fault that a failed request comes to, where its cause is a certificate or the proxy. */
function faultOf(error: unknown, { host }: URL, proxy?: URL): Fault | undefined {
  for (const cause of causesOf(error)) {
    const code = 'code' in cause ? String(cause.code) : '';
    if (CERTIFICATE_FAULT.test(code)) return fault('bad-certificate', { host, reason: code }, error);
    if (!proxy) continue;
    const blanks = { host, proxy: proxy.host, status: /^Proxy response \((\d+)\)/.exec(cause.message)?.[1] ?? '' };
    if (/^Proxy.*\(407\)/.test(cause.message)) return fault('proxy-sign-in', blanks);
    if (blanks.status) return fault('proxy-refused', blanks);
    if (NO_CONNECTION.test(code)) return fault('proxy-unreachable', blanks);
  }
  return undefined;
}

export function openTransport(systemProxy?: SystemProxy): (url: URL, init: RequestInit) => Promise<Response> {
  const dispatchers = new Map<string | undefined, Dispatcher>();
  const authorities = once(async () => (await import('./certificates')).trustedAuthorities());

  async function dispatcherFor(proxy?: URL): Promise<Dispatcher> {
    const [{ Agent, ProxyAgent }, secureContext] = await Promise.all([import('undici'), authorities()]);
    const trust = { secureContext };
    // Proxies commonly tunnel to port 443 alone, so plain HTTP is handed to them as it is.
    const dispatcher =
      dispatchers.get(proxy?.href) ??
      (proxy
        ? new ProxyAgent({ uri: proxy.href, requestTls: trust, proxyTls: trust, proxyTunnel: false })
        : new Agent({ connect: trust }));
    dispatchers.set(proxy?.href, dispatcher);
    return dispatcher;
  }

  return async (url, init) => {
    // A model on this machine needs none of this, unless Node itself may have been told to use a proxy.
    if (isLoopback(url) && url.protocol === 'http:' && !namesProxy()) return fetch(url, init);
    const proxy = await proxyFor(url, systemProxy);
    const routed = { ...init, dispatcher: await dispatcherFor(proxy) };
    return fetch(url, routed as RequestInit).catch((error) => {
      throw faultOf(error, url, proxy) ?? error;
    });
  };
}
