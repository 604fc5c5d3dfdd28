import { focusManager, type Query, QueryClient } from '@tanstack/react-query';
import { lastSettings } from './lastSettings';
import { onNotice } from './notices';
import { queryFor } from './useDesk';

/** Erasing a client, restoring a backup or changing a setting can alter anything on screen. */
const sweeping = ['clients', 'backups', 'settings'];

function dependsOn({ meta }: Query, area: string): boolean {
  return Array.isArray(meta?.areas) && (sweeping.includes(area) || meta.areas.includes(area));
}

/** The page's cache of the desk's answers, kept fresh by its notices. */
export function openQueries(): QueryClient {
  // The desk is on this machine: being offline must not pause a call, and a refusal is not worth repeating.
  // A command's input, which may be a key, is dropped as soon as nothing shows it.
  const queries = new QueryClient({
    defaultOptions: {
      queries: { networkMode: 'always', retry: false },
      mutations: { networkMode: 'always', gcTime: 0 },
    },
  });
  queries.setQueryDefaults(['settings.get'], { staleTime: 5_000, placeholderData: lastSettings() });
  // Asked for together, so that the first screen is filled in at one go.
  for (const name of ['conversations.list', 'clients.list', 'settings.get'] as const)
    void queries.prefetchQuery(queryFor(name));

  // The command line may have changed the data folder while the window was in the background.
  focusManager.setEventListener((refresh) => {
    const onFocus = () => refresh();
    window.addEventListener('focus', onFocus);
    return () => window.removeEventListener('focus', onFocus);
  });

  onNotice(async (notice) => {
    if (notice.kind === 'progress') queries.setQueryData(['progress', notice.job], notice);
    if (notice.kind !== 'changed') return;
    const stale = { predicate: (query: Query) => dependsOn(query, notice.area) };
    // A first load that is still under way would otherwise be taken as the fresh one.
    await queries.cancelQueries(stale);
    await queries.invalidateQueries(stale);
  });
  return queries;
}
