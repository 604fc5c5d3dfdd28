import { once } from '@shared/once';
import { session } from 'electron';

const SCHEMES: Record<string, string> = { PROXY: 'http', HTTPS: 'https', SOCKS: 'socks5', SOCKS5: 'socks5' };

/** A session that loads nothing. It is made when a request is first allowed out, since finding a proxy uses the network. */
const resolver = once(async () => {
  const own = session.fromPartition('system-proxy', { cache: false });
  await own.setProxy({ mode: 'system' });
  return own;
});

/** Chromium reads the system's settings, and runs a firm's proxy script. Its answer is like `PROXY a:80; DIRECT`. */
export async function systemProxy({ origin }: URL): Promise<string | undefined> {
  const [kind = '', place] = (await (await resolver()).resolveProxy(origin)).split(/[\s;]+/);
  return SCHEMES[kind] && `${SCHEMES[kind]}://${place}`;
}
