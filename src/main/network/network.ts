import messages from '@resources/messages/network.json';
import type { Purpose } from '@shared/calls/privacy';
import { faultsFrom } from '@shared/fault';
import type { Notify } from '@shared/notice';
import { hostOf, isLoopback } from './addresses';
import { networkLogIn } from './log';
import { type PermissionParts, permissionsIn } from './permissions';
import type { SystemProxy } from './proxies';
import { fetchHopByHop, type Hop, type Send } from './redirects';
import { openTransport } from './transport';

export interface Network {
  /**
   * The only way out of the process: loopback, plus what the user has allowed for this purpose, redirects included.
   * Nothing leaves for a client marked local only. What does leave is logged.
   */
  fetchFor(purpose: Purpose, clientId?: string | null): typeof fetch;
  /**
   * For what a local server passes on, as Ollama does for a cloud model: throws a `Fault`, or logs it.
   * With `clientId` left out, the text is taken to be any client's.
   */
  permit(purpose: Purpose, destination: string, clientId?: string | null, bytes?: number): void;
}

type Refusal = keyof typeof messages;

/** Something that is about to leave the machine. */
interface Departure {
  purpose: Purpose;
  host: string;
  bytes: number;
  relayed: boolean;
  /** Null for the practice's own; undefined when it could be any client's. */
  clientId: string | null | undefined;
}

const fault = faultsFrom(messages);

/** What is wrong with a hop, whatever the user has allowed. */
function flawIn(purpose: Purpose, { url, from, body }: Hop): Refusal | undefined {
  if (!/^https?:$/.test(url.protocol)) return 'not-http';
  if (purpose === 'download') return body && !isLoopback(url) ? 'download-with-body' : undefined;
  // Downloads come from wherever a hub points. A question goes only to the host that the user chose.
  const downgraded = from?.protocol === 'https:' && url.protocol === 'http:';
  return from && (from.hostname !== url.hostname || downgraded) && !isLoopback(url) ? 'redirected' : undefined;
}

/** Undefined for a hop that ends on this machine. A search engine and a pull reach the internet from wherever they run. */
function departureOf(purpose: Purpose, { url, body }: Hop, clientId?: string | null): Departure | undefined {
  const relayed = isLoopback(url);
  const pull = url.pathname.endsWith('/api/pull');
  if (relayed && purpose !== 'web' && !pull) return undefined;
  // An embedder is handed texts, and is not told whose they are.
  const anyones = !clientId && /\/api\/embed(dings)?$/.test(url.pathname);
  return {
    purpose: relayed && pull && purpose === 'ollama' ? 'download' : purpose,
    host: url.host,
    bytes: url.pathname.length + url.search.length + (body?.length ?? 0),
    relayed,
    clientId: anyones ? undefined : (clientId ?? null),
  };
}

export function openNetwork(
  parts: PermissionParts & { notify: Notify; systemProxy?: SystemProxy },
  send: Send = openTransport(parts.systemProxy),
): Network {
  const permissions = permissionsIn(parts);
  const log = networkLogIn(parts.database);

  function refusalOf({ purpose, clientId }: Departure): Refusal | undefined {
    if (clientId && permissions.isLocalOnly(clientId)) return 'local-only';
    if (!permissions.allows(purpose)) return `${purpose as Exclude<Purpose, 'download'>}-not-allowed`;
    return clientId === undefined && purpose !== 'download' && permissions.anyLocalOnly()
      ? 'some-local-only'
      : undefined;
  }

  // The log is written first, so that nothing leaves unrecorded.
  function decide(departure: Departure, refusal = refusalOf(departure)): void {
    const { purpose, host, bytes, relayed, clientId } = departure;
    const outcome = refusal ? 'refused' : relayed ? 'relayed' : 'sent';
    log.add({ purpose, host, bytes: refusal ? 0 : bytes, outcome }, clientId);
    parts.notify({ kind: 'changed', area: 'privacy' });
    if (refusal) throw fault(refusal, { host });
  }

  return {
    fetchFor: (purpose, clientId) =>
      fetchHopByHop(send, (hop) => {
        const departure = departureOf(purpose, hop, clientId);
        if (departure) decide(departure, flawIn(purpose, hop));
      }),
    permit: (purpose, destination, clientId, bytes = 0) =>
      decide({ purpose, host: hostOf(destination), bytes, relayed: true, clientId }),
  };
}
