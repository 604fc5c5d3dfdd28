import messages from '@resources/messages/network.json';
import { faultsFrom } from '@shared/fault';

const fault = faultsFrom(messages);

const MAX_REDIRECTS = 10;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const CREDENTIALS = ['authorization', 'x-api-key', 'cookie'];

export type Send = (url: URL, init: RequestInit) => Promise<Response>;

export interface Hop {
  url: URL;
  method: string;
  headers: Headers;
  body?: Uint8Array<ArrayBuffer>;
  /** The address whose redirect led here. */
  from?: URL;
}

function nextHop(hop: Hop, status: number, location: string): Hop {
  const url = new URL(location, hop.url);
  const headers = new Headers(hop.headers);
  if (url.origin !== hop.url.origin) for (const name of CREDENTIALS) headers.delete(name);
  if (status >= 307 || !hop.body) return { ...hop, url, headers, from: hop.url };
  for (const name of ['content-type', 'content-length']) headers.delete(name);
  return { url, headers, method: 'GET', from: hop.url };
}

/** A `fetch` that follows redirects itself, so that `check` sees every hop before anything is sent. */
export function fetchHopByHop(send: Send, check: (hop: Hop) => void): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, { ...init, signal: null });
    // The caller's own signal is passed on: a Request's copy stops following it once the Request is collected.
    const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
    let hop: Hop = {
      url: new URL(request.url),
      method: request.method,
      headers: request.headers,
      body: request.body ? new Uint8Array(await request.arrayBuffer()) : undefined,
    };
    for (let redirects = 0; ; redirects++) {
      signal?.throwIfAborted();
      check(hop);
      const { url, method, headers, body } = hop;
      const response = await send(url, { ...init, method, headers, body, signal, redirect: 'manual' });
      const location = REDIRECT_STATUSES.includes(response.status) && response.headers.get('location');
      if (!location || request.redirect === 'manual') return response;
      await response.body?.cancel();
      if (redirects === MAX_REDIRECTS || request.redirect === 'error' || !URL.canParse(location, url))
        throw fault('bad-redirect', { host: url.host });
      hop = nextHop(hop, response.status, location);
    }
  };
}
