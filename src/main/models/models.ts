import type { ChatModel } from './chat';
import { claudeProvider } from './claude/claude';
import { ollamaProvider } from './ollama/ollama';
import { modelFault, type Provider, type ProviderParts } from './provider';
import { steadied } from './steadied';

export function openModels(parts: ProviderParts) {
  const providers = {
    ollama: ollamaProvider(parts),
    claude: claudeProvider(parts),
  };
  const byName = new Map<string, Provider>(Object.entries(providers));
  const thinkers = new Set<string>();

  function find(ref: string) {
    const [maker = '', ...name] = ref.split(':');
    const provider = byName.get(maker);
    if (!provider) throw modelFault('no-such-provider', { ref });
    return { provider, name: name.join(':') };
  }

  return {
    ...providers,
    /** The model for `ollama:NAME` or `claude:NAME`, held to what this client allows; undefined for `none`. */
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
  };
}
export type Models = ReturnType<typeof openModels>;
