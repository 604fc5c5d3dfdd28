import { claudeHost } from '../models/claude/client';
import { cloudHostOf, describe } from '../models/ollama/describe';
import { ollamaServer } from '../models/ollama/server';
import type { ProviderParts } from '../models/provider';
import { hostOf, isLoopback } from './addresses';
import { type PermissionParts, permissionsIn } from './permissions';

const PATIENCE_MS = 2000;

const unlessHere = (address: string) => (isLoopback(new URL(address)) ? undefined : address);

/** It asks only a server on this machine, so that showing where text would go sends nothing anywhere. */
async function ollamaDestinations(parts: ProviderParts, name: string): Promise<(string | undefined)[]> {
  const server = ollamaServer(parts, null);
  const known = [unlessHere(server.host), cloudHostOf(name)];
  if (known.some(Boolean)) return known;
  const description = await describe(server, name, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
  return [description?.remoteHost];
}

/** The hosts that are both in use and allowed: what the guard would refuse goes nowhere. */
export async function reachOf(parts: PermissionParts & ProviderParts, clientId: string | null, models: string[]) {
  const { allows, isLocalOnly } = permissionsIn(parts);
  if (clientId && isLocalOnly(clientId)) return { destinations: [], localOnly: true };

  const { outsideEngine, outsideUrl } = parts.settings.get();
  const addresses: (string | undefined)[] = [];
  for (const ref of new Set(models)) {
    const [maker, ...name] = ref.split(':');
    if (maker === 'claude' && allows('claude')) addresses.push(unlessHere(claudeHost()));
    if (maker === 'ollama' && allows('ollama')) addresses.push(...(await ollamaDestinations(parts, name.join(':'))));
  }
  if (allows('web') && ['perplexica', 'searxng'].includes(outsideEngine)) addresses.push(outsideUrl);
  return {
    destinations: [...new Set(addresses.flatMap((address) => (address ? hostOf(address) : [])))],
    localOnly: false,
  };
}
