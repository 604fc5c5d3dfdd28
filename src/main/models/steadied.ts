import type { ChatEvent, ChatModel, ChatRequest } from './chat';
import { MalformedCall } from './complaints';
import { liftTags } from './inline-tags';
import { toolCall } from './written-calls';

const THINKING_TOKENS = 2048;

/** Ends a stream that failed on its model's own tool call with a nameless call, which the loop answers with an error. */
async function* despiteMalformedCall(events: AsyncIterable<ChatEvent>): AsyncGenerator<ChatEvent> {
  try {
    yield* events;
  } catch (error) {
    if (!(error instanceof MalformedCall)) throw error;
    yield { type: 'call', call: { ...toolCall('', {}), arguments: error.detail } };
    yield { type: 'done', cut: false, usage: { inputTokens: 0, outputTokens: 0 } };
  }
}

/**
 * Evens out, for every provider, the habits that would leave a reply empty or full of markup: tags in the text,
 * thinking that cannot be switched off, and calls that were forbidden. `thinkers` holds the models seen to think.
 */
export function steadied(model: ChatModel, thinkers: Set<string>): ChatModel {
  async function* attempt(request: ChatRequest, isLast: boolean): AsyncGenerator<ChatEvent> {
    const hadRoom = thinkers.has(model.ref);
    const maxTokens = request.maxTokens + (hadRoom ? THINKING_TOKENS : 0);
    const mayCall = Boolean(request.tools?.length) && !request.forbidCalls;
    let answered = false;
    let calledAnyway = false;

    const events = model.stream({ ...request, maxTokens });
    for await (const event of liftTags(request.tools?.length ? despiteMalformedCall(events) : events)) {
      request.signal.throwIfAborted();
      if (event.type === 'call' && !mayCall) {
        calledAnyway = true;
        continue;
      }
      if (event.type === 'thought') thinkers.add(model.ref);
      answered ||= event.type === 'call' || (event.type === 'text' && event.text.trim() !== '');
      if (event.type === 'done' && !answered && !isLast) {
        if (calledAnyway && request.tools?.length) return yield* attempt({ ...request, tools: undefined }, true);
        if (event.cut && !hadRoom && thinkers.has(model.ref)) return yield* attempt(request, true);
      }
      yield event;
    }
  }

  async function* stream(request: ChatRequest): AsyncGenerator<ChatEvent> {
    request.signal.throwIfAborted();
    const left = new AbortController();
    try {
      yield* attempt({ ...request, signal: AbortSignal.any([request.signal, left.signal]) }, false);
    } catch (error) {
      throw request.signal.aborted ? request.signal.reason : error;
    } finally {
      left.abort();
    }
  }

  return { ...model, stream };
}
