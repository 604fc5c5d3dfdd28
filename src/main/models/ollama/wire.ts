import type { Message as WireMessage } from 'ollama/browser';
import { z } from 'zod';
import type { ChatEvent, ChatRequest, Message } from '../chat';
import { argumentsOf, nameOf, toolCall } from '../written-calls';

function wireMessages(message: Message, sees: boolean): WireMessage[] {
  switch (message.role) {
    case 'user': {
      const images = sees && message.images?.length ? message.images.map(({ base64 }) => base64) : undefined;
      return [{ role: 'user', content: message.text, images }];
    }
    case 'assistant': {
      const calls = message.calls?.map((call) => ({ function: { name: nameOf(call), arguments: argumentsOf(call) } }));
      return [{ role: 'assistant', content: message.text, tool_calls: calls }];
    }
    case 'results':
      return message.results.map(({ call, text }) => ({ role: 'tool', tool_name: nameOf(call), content: text }));
  }
}

/** Tools, images and `think` go only to a model that has them: Ollama refuses the request otherwise. */
export function chatBody(model: string, request: ChatRequest, capabilities: string[], contextTokens: number) {
  const offers = capabilities.includes('tools') && request.tools?.length ? request.tools : undefined;
  return {
    model,
    messages: [
      { role: 'system', content: request.system },
      ...request.messages.flatMap((message) => wireMessages(message, capabilities.includes('vision'))),
    ],
    tools: offers?.map((offer) => ({ type: 'function', function: offer })),
    think: capabilities.includes('thinking') ? false : undefined,
    stream: true as const,
    // Left to itself, Ollama silently drops what does not fit.
    truncate: false,
    shift: false,
    keep_alive: '2h',
    options: {
      num_ctx: contextTokens,
      num_predict: Math.ceil(request.maxTokens),
      temperature: 0,
      // A model's own penalties work against copying digits and names.
      presence_penalty: 0,
      frequency_penalty: 0,
      repeat_penalty: 1,
    },
  };
}

const count = z.number().default(0);
const milliseconds = count.transform((nanoseconds) => Math.round(nanoseconds / 1e6));

export const chatLineSchema = z.object({
  message: z
    .object({
      content: z.string().optional(),
      thinking: z.string().optional(),
      tool_calls: z.array(z.object({ function: z.object({ name: z.string(), arguments: z.unknown() }) })).nullish(),
    })
    .optional(),
  done: z.boolean(),
  done_reason: z.string().optional(),
  prompt_eval_count: count,
  eval_count: count,
  load_duration: milliseconds,
  prompt_eval_duration: milliseconds,
  eval_duration: milliseconds,
});

export function* eventsOf({ message, ...line }: z.infer<typeof chatLineSchema>): Generator<ChatEvent> {
  if (message?.thinking) yield { type: 'thought', text: message.thinking };
  if (message?.content) yield { type: 'text', text: message.content };
  for (const { function: called } of message?.tool_calls ?? [])
    yield { type: 'call', call: toolCall(called.name, called.arguments) };
  if (!line.done) return;
  const usage = {
    inputTokens: line.prompt_eval_count,
    outputTokens: line.eval_count,
    loadMs: line.load_duration,
    readMs: line.prompt_eval_duration,
    writeMs: line.eval_duration,
  };
  yield { type: 'done', cut: line.done_reason === 'length', usage };
}
