import { setTimeout as pause } from 'node:timers/promises';
import { unlessHere } from '../../network/addresses';
import type { ChatEvent, ChatModel, ChatRequest } from '../chat';
import { modelFault, type Provider, type ProviderParts } from '../provider';
import { remembered } from '../remembered';
import { claudeClient, claudeFault, claudeHost, claudeKey } from './client';
import { type Description, describe, listModels } from './describe';
import { replyEvents } from './reply';
import { messagesBody } from './request';

const OVERLOAD_PAUSES_MS = [500, 1500];

export function claudeProvider(parts: ProviderParts): Provider {
  const descriptions = remembered<Description>();

  function chat(name: string, clientId: string | null): ChatModel {
    async function reach(signal: AbortSignal) {
      try {
        const client = await claudeClient(parts, clientId);
        const description = await descriptions.get(`${claudeHost()} ${name}`, () => describe(client, name, signal));
        return { client, description };
      } catch (error) {
        throw signal.aborted ? signal.reason : await claudeFault(error, name);
      }
    }

    async function* stream(request: ChatRequest, pauses = OVERLOAD_PAUSES_MS): AsyncGenerator<ChatEvent> {
      const { signal } = request;
      const { client, description } = await reach(signal);
      let stage: 'asking' | 'accepted' | 'replying' = 'asking';
      try {
        const sent = await client.messages.create(messagesBody(name, request, description), { signal });
        stage = 'accepted';
        for await (const event of replyEvents(sent)) {
          stage = 'replying';
          yield event;
        }
      } catch (error) {
        const fault = await claudeFault(error, name);
        if (fault.code === 'claude-unreachable' && stage !== 'asking')
          throw modelFault('broken-stream', { maker: 'Claude' }, error);
        // The SDK retries an overload in the status line, but not one inside the stream.
        if (fault.code !== 'overloaded' || stage !== 'accepted' || pauses.length === 0) throw fault;
        await pause(pauses[0], undefined, { signal });
        yield* stream(request, pauses.slice(1));
      }
    }

    return {
      ref: `claude:${name}`,
      stream,
      async abilities(signal) {
        const { sees, contextTokens } = (await reach(signal)).description;
        return { tools: true, vision: sees, contextTokens, local: false };
      },
    };
  }

  return {
    chat,
    isKnownRemote: () => true,
    destinations: async () => [unlessHere(claudeHost())],
    keySlot: () => claudeKey,
    async list(key) {
      if (!key && !(await parts.keys.read(claudeKey)).key) return [];
      try {
        return await listModels(await claudeClient(parts, null, key));
      } catch (error) {
        throw await claudeFault(error);
      }
    },
  };
}
