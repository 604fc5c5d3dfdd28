import type { OpenAI } from 'openai';
import type { ChatRequest, Message } from '../chat';
import { argumentsOf, nameOf } from '../written-calls';
import type { Description } from './describe';

type WireMessage = OpenAI.ChatCompletionMessageParam;

/** Fields that some server refuses, each with the words by which its refusal is known. */
const DISPENSABLE = {
  max_tokens: /max_completion_tokens/,
  temperature: /temperature/,
  penalties: /(presence|frequency)_?penalty/i,
  stream_options: /stream_options/,
  unthinking: /chat_template_kwargs|reasoning_effort/,
  tools: /not support (tool|function)|enable-auto-tool-choice|tools param requires/i,
};
export type Refused = Set<string>;

/** The field that a server's complaint is about, if the request can do without it and did not already. */
export const fieldRefusedIn = (complaint: string, refused: Refused) =>
  Object.entries(DISPENSABLE).find(([field, words]) => !refused.has(field) && words.test(complaint))?.[0];

function wireMessages(message: Message, sees: boolean): WireMessage[] {
  switch (message.role) {
    case 'user': {
      const images = (sees ? (message.images ?? []) : []).map(({ mediaType, base64 }) => ({
        type: 'image_url' as const,
        image_url: { url: `data:${mediaType};base64,${base64}` },
      }));
      const { text } = message;
      return [{ role: 'user', content: images.length > 0 ? [...images, { type: 'text', text }] : text }];
    }
    case 'assistant': {
      const calls = message.calls?.map((call) => ({
        id: call.id,
        type: 'function' as const,
        function: { name: nameOf(call), arguments: JSON.stringify(argumentsOf(call)) },
      }));
      // DeepSeek refuses a round whose thinking is not sent back.
      const thinking = typeof message.replay === 'string' && { reasoning_content: message.replay };
      return [{ role: 'assistant', content: message.text, tool_calls: calls?.length ? calls : undefined, ...thinking }];
    }
    case 'results':
      return message.results.map(({ call, text }) => ({ role: 'tool', tool_call_id: call.id, content: text }));
  }
}

export function completionBody(model: string, request: ChatRequest, description: Description, refused: Refused) {
  const unlessRefused = <Value>(field: keyof typeof DISPENSABLE, value: Value) =>
    refused.has(field) ? undefined : value;
  const tools =
    request.tools?.length && description.tools !== false ? unlessRefused('tools', request.tools) : undefined;
  return {
    ...unlessRefused('unthinking', description.unthinking),
    model,
    messages: [
      { role: 'system', content: request.system },
      ...request.messages.flatMap((message) => wireMessages(message, description.vision ?? false)),
    ],
    tools: tools?.map((offer) => ({ type: 'function', function: offer })),
    tool_choice: tools && request.forbidCalls ? 'none' : undefined,
    [refused.has('max_tokens') ? 'max_completion_tokens' : 'max_tokens']: Math.ceil(request.maxTokens),
    temperature: unlessRefused('temperature', 0),
    // A model's own penalties, which Ollama and vLLM apply unless overridden, work against copying digits and names.
    ...unlessRefused('penalties', { presence_penalty: 0, frequency_penalty: 0 }),
    stream: true,
    stream_options: unlessRefused('stream_options', { include_usage: true }),
  } satisfies OpenAI.ChatCompletionCreateParamsStreaming;
}
