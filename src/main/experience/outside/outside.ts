import messages from '@resources/messages/experience.json';
import { type Fault, faultsFrom } from '@shared/fault';
import type { Source } from '@shared/turn';
import { z } from 'zod';
import { deidentify } from '../../clients/identity';
import { registerIn } from '../../clients/register';
import type { Network } from '../../network/network';
import type { Database } from '../../store/database';
import type { SettingsStore } from '../../store/settings';
import { remembered } from '../remembered';
import { type Engine, type Page, pageSchema, serverAt } from './engine';
import { modelsOn, perplexica } from './perplexica';
import { searxng } from './searxng';

const fault = faultsFrom(messages);

const engines = new Map<string, Engine>(Object.entries({ perplexica, searxng }));

const LISTING_SECONDS = 20;
const MAX_PAGES = 4;
const MAX_SNIPPET_CHARACTERS = 600;
const MAX_QUERY_CHARACTERS = 300;

export interface Outside {
  /** Why the web cannot be searched for this client, if it cannot. */
  refusal(clientId: string | null): Fault | undefined;
  /** The query as it may leave the machine: without any client's name or identifiers. */
  safeQuery(query: string): string;
  /** Runs a web query that the user has seen and agreed to. */
  searchWeb(query: string, clientId: string | null, signal: AbortSignal): Promise<Omit<Source, 'number'>[]>;
  /** The models that the user may choose for Perplexica; null where it chooses for itself. */
  perplexicaModels(): ReturnType<typeof modelsOn>;
}

const oneLine = (text: string, length: number) => text.replace(/\s+/g, ' ').trim().slice(0, length);

function worthShowing(pages: Page[]): Page[] {
  return pages
    .filter(({ url, snippet }) => snippet.trim() && /^https?:\/\//i.test(url) && URL.canParse(url))
    .slice(0, MAX_PAGES)
    .map(({ url, title, snippet }) => ({
      url,
      title: oneLine(title, 200),
      snippet: oneLine(snippet, MAX_SNIPPET_CHARACTERS),
    }));
}

export function openOutside(parts: { database: Database; settings: SettingsStore; network: Network }): Outside {
  const { database, settings, network } = parts;

  function refusal(clientId: string | null): Fault | undefined {
    const { allowWeb, outsideEngine, outsideUrl } = settings.get();
    if (!allowWeb) return fault('web-off');
    if (clientId && registerIn(database).get(clientId).localOnly) return fault('web-local-only');
    if (!engines.has(outsideEngine)) return fault('unknown-engine', { engine: outsideEngine });
    return outsideUrl ? undefined : fault('no-engine-address');
  }

  function safeQuery(query: string): string {
    const safe = oneLine(deidentify(database, query, ' ').replace(/(^| )['’]s\b/g, ' '), MAX_QUERY_CHARACTERS);
    if (!/[\p{L}\p{N}]/u.test(safe)) throw fault('empty-query');
    return safe;
  }

  return {
    refusal,
    safeQuery,
    async perplexicaModels() {
      const refused = refusal(null);
      if (refused) throw refused;
      const { signal } = new AbortController();
      return modelsOn(serverAt(settings.get().outsideUrl, network.fetchFor('web', null), LISTING_SECONDS, signal));
    },
    async searchWeb(agreed, clientId, signal) {
      const { outsideEngine, outsideUrl } = settings.get();
      const [refused, engine] = [refusal(clientId), engines.get(outsideEngine)];
      if (refused || !engine) throw refused;
      // A client may have been added since the query was shown.
      const query = safeQuery(agreed);
      const entry = { clientId, key: [outsideEngine, outsideUrl, query], shape: z.array(pageSchema), days: 1 };
      const { value: pages } = await remembered(database, entry, async () => {
        const server = serverAt(outsideUrl, network.fetchFor('web', clientId), engine.seconds, signal);
        return worthShowing(await engine.search(query, server, settings.get()));
      });
      return pages.map(({ url, title, snippet }) => {
        const { host } = new URL(url);
        return { origin: 'web', document: title || host, location: host, text: snippet, quote: snippet, url };
      });
    },
  };
}
