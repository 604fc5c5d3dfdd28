// Which proxy a request goes by.
import { unescape as decoded } from 'node:querystring';
import messages from '@resources/messages/network.json';
import { faultsFrom } from '@shared/fault';
import { getProxyForUrl } from 'proxy-from-env';
import { isLoopback } from './addresses';

const fault = faultsFrom(messages);

/** The proxy that the system's settings give for an address, if any. Only the window can ask. */
export type SystemProxy = (url: URL) => Promise<string | undefined>;

/** The proxy that the environment names for an address's scheme, as it was written. */
export function namedProxy({ protocol }: URL): string | undefined {
  const names = [`${protocol.slice(0, -1)}_proxy`, 'all_proxy'].flatMap((name) => [name, name.toUpperCase()]);
  return names.map((name) => process.env[name]).find(Boolean);
}

/** People write `FIRM\name` and a password as they are, and a URL parser would take part of them for the host. */
function proxyAt(written: string): URL {
  const [, scheme = 'http', name = '', password = '', place] =
    /^"?(?:(\w+):\/\/)?(?:([^:]*)(?::(.*))?@)?(.*?)"?$/s.exec(written.trim()) ?? [];
  const address = `${scheme.toLowerCase().replace(/^socks5h$/, 'socks5')}://${place}`;
  if (!/^(https?|socks5?):\/\/[^/\\?#]+\/?$/.test(address) || !URL.canParse(address)) throw fault('bad-proxy');
  const encoded = (part: string) => encodeURIComponent(decoded(part));
  return Object.assign(new URL(address), { username: encoded(name), password: encoded(password) });
}

/** What is meant for this machine never goes by a proxy, which would take it off the machine. */
export async function proxyFor(url: URL, systemProxy?: SystemProxy): Promise<URL | undefined> {
  if (isLoopback(url)) return undefined;
  const named = namedProxy(url);
  // The library is asked only whether NO_PROXY exempts the address.
  const proxy = named ? getProxyForUrl(url.href) && named : await systemProxy?.(url);
  return proxy ? proxyAt(proxy) : undefined;
}
