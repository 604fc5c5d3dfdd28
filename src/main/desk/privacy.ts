import type { Handlers } from '@shared/calls/call';
import type { privacyCalls } from '@shared/calls/privacy';
import { providerOf } from '@shared/providers';
import { hostOf } from '../network/addresses';
import { networkLogIn } from '../network/log';
import { permissionsIn } from '../network/permissions';
import type { Parts } from './parts';

/** The hosts that are both in use and allowed: what the guard would refuse goes nowhere. */
async function reachOf(parts: Parts, clientId: string | null) {
  const { allows, isLocalOnly } = permissionsIn(parts);
  if (clientId && isLocalOnly(clientId)) return { destinations: [], localOnly: true };

  const { outsideEngine, outsideUrl } = parts.settings.get();
  const addresses: (string | undefined)[] = [];
  for (const ref of new Set(parts.model ? [parts.model] : parts.learning.modelsInPlay(clientId))) {
    const provider = providerOf(ref);
    if (provider && allows(provider)) addresses.push(...(await parts.models.destinations(ref)));
  }
  if (allows('web') && ['perplexica', 'searxng'].includes(outsideEngine)) addresses.push(outsideUrl);
  return {
    destinations: [...new Set(addresses.flatMap((address) => (address ? hostOf(address) : [])))],
    localOnly: false,
  };
}

export function privacyHandlers(parts: Parts): Handlers<typeof privacyCalls> {
  const { database, layout, cache } = parts;
  return {
    reach: ({ clientId }) => reachOf(parts, clientId),
    log: ({ limit }) => networkLogIn(database).latest(limit),
    folders: () => ({ data: layout.root, cache }),
  };
}
