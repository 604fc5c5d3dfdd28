import type { ChatEvent } from './chat';
import { writtenCalls } from './written-calls';

type Within = 'text' | 'thought' | 'call';

const TAGS: Record<Within, Record<string, Within>> = {
  text: {
    '<think>': 'thought',
    '<thinking>': 'thought',
    '<tool_call>': 'call',
    '</think>': 'text',
    '</tool_call>': 'text',
  },
  thought: { '</think>': 'text', '</thinking>': 'text' },
  call: { '</tool_call>': 'text', '<tool_call>': 'call' },
};

/** Where the first of these tags begins, or may be about to when `text` ends in a part of one. */
function nextTag(text: string, tags: string[]): { at: number; tag?: string } {
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    const tag = tags.find((candidate) => text.startsWith(candidate, at));
    if (tag || tags.some((candidate) => candidate.startsWith(text.slice(at)))) return { at, tag };
  }
  return { at: text.length };
}

/** Turns `<think>` and `<tool_call>` in a model's text into thoughts and calls, wherever the stream splits them. */
export async function* liftTags(events: AsyncIterable<ChatEvent>): AsyncGenerator<ChatEvent> {
  let within: Within = 'text';
  let held = '';
  let call = '';
  const begun = new Set<Within>();

  function* pass(piece: string): Generator<ChatEvent> {
    if (within === 'call') {
      call += piece;
      return;
    }
    const text = begun.has(within) ? piece : piece.trimStart();
    if (!text) return;
    begun.add(within);
    yield { type: within, text };
  }

  function* endCall(): Generator<ChatEvent> {
    for (const written of writtenCalls(call)) yield { type: 'call', call: written };
    call = '';
  }

  for await (const event of events) {
    if (event.type !== 'text') {
      if (event.type === 'done') {
        yield* pass(held);
        yield* endCall();
      }
      yield event;
      continue;
    }
    held += event.text;
    for (;;) {
      const tags: Record<string, Within> = TAGS[within];
      const { at, tag } = nextTag(held, Object.keys(tags));
      yield* pass(held.slice(0, at));
      held = held.slice(at + (tag?.length ?? 0));
      if (!tag) break;
      yield* endCall();
      within = tags[tag] ?? 'text';
    }
  }
}
