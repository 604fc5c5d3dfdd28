import { isLoopback, unlessHere } from '../../network/addresses';
import { isSmall } from '../capacity';
import type { ChatEvent, ChatModel, ChatRequest } from '../chat';
import { cloudHostOf } from '../ollama/describe';
import type { Provider, ProviderParts } from '../provider';
import { remembered } from '../remembered';
import { givenAddress, keySlotAt, openaiClient, serverAddress, serverFault } from './client';
import { type Description, describe, listedOn } from './describe';
import { replyEvents } from './reply';
import { completionBody, fieldRefusedIn, type Refused } from './request';

/** For a server that does not say. A hosted model takes more than one on a laptop. */
const ASSUMED_CONTEXT = { local: 8192, remote: 32_768 };
const PATIENCE_MS = 2000;
/** The statuses with which servers turn a field down. llama.cpp's is 500. */
const REFUSALS = [400, 404, 422, 500, 501];

/** Any server that speaks OpenAI's chat completions: LM Studio, llama.cpp, vLLM, DeepSeek, Qwen. */
export function openaiProvider(parts: ProviderParts): Provider {
  const descriptions = remembered<Description>();
  const refusals = new Map<string, Refused>();
  const address = () => serverAddress(parts.settings.get());
  const isSetUp = () => Boolean(givenAddress(parts.settings.get()));

  async function reach(name: string, clientId: string | null, signal: AbortSignal) {
    const at = address();
    const key = `${at} ${name}`;
    const refused = refusals.get(key) ?? new Set();
    refusals.set(key, refused);
    try {
      const client = await openaiClient(parts, clientId);
      return { at, client, refused, description: await descriptions.get(key, () => describe(client, name, signal)) };
    } catch (error) {
      throw signal.aborted ? signal.reason : await serverFault(error, at);
    }
  }

  function chat(name: string, clientId: string | null): ChatModel {
    async function* stream(request: ChatRequest): AsyncGenerator<ChatEvent> {
      const { signal } = request;
      const { at, client, refused, description } = await reach(name, clientId, signal);
      // Another request may learn of the same refusal while this one is out.
      const leftOut = new Set(refused);
      const body = completionBody(name, request, description, leftOut);
      const { remoteHost } = description;
      if (remoteHost) parts.network.permit('openai', remoteHost, clientId, Buffer.byteLength(JSON.stringify(body)));
      try {
        yield* replyEvents(await client.chat.completions.create(body, { signal }), at.host);
      } catch (error) {
        const status = error instanceof Error && 'status' in error && error.status;
        const field = REFUSALS.includes(Number(status)) && fieldRefusedIn(String(error), leftOut);
        if (!field) throw await serverFault(error, at, name);
        refused.add(field);
        yield* stream(request);
      }
    }

    return {
      ref: `openai:${name}`,
      stream,
      async abilities(signal) {
        const { at, refused, description } = await reach(name, clientId, signal);
        const { contextLimit, usualContext = contextLimit, tools = true, vision = false } = description;
        const local = isLoopback(at) && !description.remoteHost;
        const wanted =
          parts.settings.get().contextTokens || usualContext || ASSUMED_CONTEXT[local ? 'local' : 'remote'];
        return {
          tools: tools && !refused.has('tools'),
          vision,
          contextTokens: Math.min(wanted, contextLimit ?? wanted),
          local,
          small: isSmall(description.parameters),
        };
      },
    };
  }

  return {
    chat,
    keySlot: () => keySlotAt(address()),
    isKnownRemote: (name) => Boolean(cloudHostOf(name)) || (isSetUp() && !isLoopback(address())),
    async destinations(name) {
      if (!isSetUp()) return [];
      if (!isLoopback(address())) return [unlessHere(address().href), cloudHostOf(name)];
      const reached = await reach(name, null, AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
      return [reached?.description.remoteHost];
    },
    async list(key) {
      if (!isSetUp()) return [];
      const at = address();
      try {
        return (await listedOn(await openaiClient(parts, null, key))).map(({ id }) => ({
          ref: `openai:${id}`,
          name: id,
          remote: !isLoopback(at) || Boolean(cloudHostOf(id)),
          embedding: /embed|rerank/i.test(id),
        }));
      } catch (error) {
        throw await serverFault(error, at);
      }
    },
  };
}
