import type { Anthropic } from '@anthropic-ai/sdk';
import type { ChatRequest, Message } from '../chat';
import { argumentsOf, nameOf } from '../written-calls';
import type { Description } from './describe';

/** Thinking spends `max_tokens`, and some models cannot switch it off. */
const THINKING_TOKENS = 8000;
const cache_control = { type: 'ephemeral' } as const;

type Block = Anthropic.ContentBlockParam;

/** The API refuses a text block that is blank. */
const textBlocks = (text: string): Anthropic.TextBlockParam[] => (text.trim() ? [{ type: 'text', text }] : []);

const cached = (text: string) => textBlocks(text).map((block) => ({ ...block, cache_control }));

function blocksOf(message: Message, sees: boolean): Block[] {
  switch (message.role) {
    case 'user': {
      const images = (sees ? (message.images ?? []) : []).map(
        ({ mediaType, base64 }): Block => ({
          type: 'image',
          source: { type: 'base64', media_type: mediaType, data: base64 },
        }),
      );
      return [...images, ...textBlocks(message.text)];
    }
    case 'assistant': {
      const calls = (message.calls ?? []).map(
        (call): Block => ({ type: 'tool_use', id: call.id, name: nameOf(call), input: argumentsOf(call) }),
      );
      const replayed: Block[] = Array.isArray(message.replay) ? message.replay : [];
      const replayedIds = replayed.flatMap((block) => (block.type === 'tool_use' ? [block.id] : []));
      const isWhole = replayed.length > 0 && `${replayedIds}` === `${(message.calls ?? []).map(({ id }) => id)}`;
      const thinking = replayed.filter(({ type }) => type.endsWith('thinking'));
      return isWhole ? replayed : [...thinking, ...textBlocks(message.text), ...calls];
    }
    case 'results':
      return message.results.map(({ call, text, failed }) => ({
        type: 'tool_result',
        tool_use_id: call.id,
        content: text,
        is_error: failed,
      }));
  }
}

/** The last reply of an earlier turn. This turn's own rounds begin with the first message that lists its calls. */
function endOfHistory(messages: Message[]): Message | undefined {
  const firstRound = messages.findIndex((message) => message.role === 'assistant' && message.calls);
  return messages.slice(0, firstRound < 0 ? undefined : firstRound).findLast(({ role }) => role === 'assistant');
}

/** No temperature, prefill or forced tool: current models refuse all three. */
export function messagesBody(model: string, request: ChatRequest, description: Description) {
  const { sees, thinks, takesEffort, outputTokens } = description;
  const tools = request.tools?.length ? request.tools : undefined;
  // The system prompt alone is shorter than the least that Claude caches, so the history's end is marked too.
  const historyEnd = endOfHistory(request.messages);
  const contentOf = (message: Message) =>
    message === historyEnd && message.role === 'assistant' ? cached(message.text) : blocksOf(message, sees);
  return {
    model,
    stream: true,
    max_tokens: Math.min(outputTokens, Math.ceil(request.maxTokens) + (thinks ? THINKING_TOKENS : 0)),
    output_config: takesEffort ? { effort: 'low' } : undefined,
    // The mark covers the tools too, which come before the system prompt.
    system: cached(request.system),
    tools: tools?.map(({ parameters, ...tool }) => ({ ...tool, input_schema: { ...parameters, type: 'object' } })),
    tool_choice: tools && { type: request.forbidCalls ? 'none' : 'auto' },
    messages: request.messages
      .map((message): Anthropic.MessageParam => {
        return { role: message.role === 'assistant' ? 'assistant' : 'user', content: contentOf(message) };
      })
      .filter(({ content }) => content.length > 0),
  } satisfies Anthropic.MessageCreateParamsStreaming;
}
