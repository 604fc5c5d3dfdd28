import { MODEL_REF_FORMS, type ProviderName, providerOf } from '@shared/providers';
import type { ChatModel } from './chat';
import { claudeProvider } from './claude/claude';
import { ollamaProvider } from './ollama/ollama';
import { openaiProvider } from './openai/openai';
import { modelFault, type Provider, type ProviderParts } from './provider';
import { steadied } from './steadied';

export function openModels(parts: ProviderParts) {
  const providers = {
    ollama: ollamaProvider(parts),
    claude: claudeProvider(parts),
    openai: openaiProvider(parts),
  } satisfies Record<ProviderName, Provider>;
  const thinkers = new Set<string>();

  function find(ref: string): { provider: Provider; name: string } {
    const maker = providerOf(ref);
    if (!maker) throw modelFault('no-such-provider', { ref, forms: MODEL_REF_FORMS });
    return { provider: providers[maker], name: ref.slice(maker.length + 1) };
  }

  return {
    ...providers,
    /** The model for a reference such as `ollama:NAME`, held to what this client allows; undefined for `none`. */
    chat(ref: string, clientId: string | null): ChatModel | undefined {
      if (ref === 'none') return undefined;
      const { provider, name } = find(ref);
      return steadied(provider.chat(name, clientId), thinkers);
    },
    isKnownRemote(ref: string): boolean {
      if (ref === 'none') return false;
      const { provider, name } = find(ref);
      return provider.isKnownRemote(name);
    },
    destinations(ref: string) {
      const { provider, name } = find(ref);
      return provider.destinations(name);
    },
  };
}
export type Models = ReturnType<typeof openModels>;
