import { totalmem } from 'node:os';
import { isLoopback, unlessHere } from '../../network/addresses';
import { contextThatFits, isSmall } from '../capacity';
import type { ChatModel } from '../chat';
import { modelFault, type ProviderParts } from '../provider';
import { remembered } from '../remembered';
import { cloudHostOf, type Description, describe, listModels } from './describe';
import { ollamaHost } from './host';
import { type PullWatch, pullModel } from './pull';
import { type OllamaServer, ollamaServer } from './server';
import { hasChineseVocabulary } from './vocabulary';
import { chatBody, chatLineSchema, eventsOf } from './wire';

/** For a server whose memory cannot be seen from here. */
const ASSUMED_MEMORY_BYTES = 16e9;
const PATIENCE_MS = 2000;

export function ollamaProvider(parts: ProviderParts) {
  const descriptions = remembered<Description>();
  // A vocabulary runs to megabytes, so it is read once, and only a small model's.
  const vocabularies = remembered<boolean>(Number.POSITIVE_INFINITY);

  function described(server: OllamaServer, name: string, clientId: string | null, signal: AbortSignal) {
    return descriptions.get(`${server.host} ${name}`, () => {
      // The server passes even a question about a cloud model on to the cloud.
      const cloud = cloudHostOf(name);
      if (cloud) parts.network.permit('ollama', cloud, clientId);
      return describe(server, name, signal);
    });
  }

  /** One size for every request, because a change reloads the model. */
  function contextOf({ host }: OllamaServer, description: Description): number {
    const own = isLoopback(new URL(host)) ? totalmem() : ASSUMED_MEMORY_BYTES;
    const memory = description.remoteHost ? Number.POSITIVE_INFINITY : own;
    const wanted = parts.settings.get().contextTokens || contextThatFits(description, memory);
    return Math.min(wanted, description.contextLimit ?? wanted);
  }

  const chat = (name: string, clientId: string | null): ChatModel => ({
    ref: `ollama:${name}`,
    async abilities(signal) {
      const server = ollamaServer(parts, clientId);
      const description = await described(server, name, clientId, signal);
      const { capabilities, remoteHost, parameters } = description;
      const local = !remoteHost && isLoopback(new URL(server.host));
      return {
        tools: capabilities.includes('tools'),
        vision: capabilities.includes('vision'),
        contextTokens: contextOf(server, description),
        local,
        small: isSmall(parameters),
      };
    },
    async knowsChinese(signal) {
      const server = ollamaServer(parts, clientId);
      const { parameters, remoteHost } = await described(server, name, clientId, signal);
      if (!isSmall(parameters) || remoteHost) return true;
      const key = `${server.host} ${name} ${parameters}`;
      try {
        return await vocabularies.get(key, () => hasChineseVocabulary(server, name, signal));
      } catch {
        signal.throwIfAborted();
        // Trusted for this turn only: a server that was busy is asked again in the next.
        return true;
      }
    },
    async *stream(request) {
      const server = ollamaServer(parts, clientId);
      const description = await described(server, name, clientId, request.signal);
      const { capabilities, remoteHost } = description;
      if (remoteHost) parts.network.permit('ollama', remoteHost, clientId, Buffer.byteLength(JSON.stringify(request)));
      if (capabilities.includes('embedding') && !capabilities.includes('completion'))
        throw modelFault('not-a-chat-model', { model: name });
      const body = chatBody(name, request, capabilities, contextOf(server, description));
      const lines = server.stream((client) => client.chat(body), chatLineSchema, {
        model: name,
        signal: request.signal,
      });
      for await (const line of lines) yield* eventsOf(line);
    },
  });

  return {
    chat,
    isKnownRemote: (name: string) =>
      Boolean(cloudHostOf(name)) || !isLoopback(new URL(ollamaHost(parts.settings.get()))),
    async destinations(name: string) {
      const server = ollamaServer(parts, null);
      const known = [unlessHere(server.host), cloudHostOf(name)];
      if (known.some(Boolean)) return known;
      const description = await describe(server, name, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
      return [description?.remoteHost];
    },
    list: async () => listModels(ollamaServer(parts, null)),
    async pull(name: string, watch: PullWatch): Promise<void> {
      await pullModel(ollamaServer(parts, null), name, watch);
      descriptions.clear();
      vocabularies.clear();
    },
  };
}
