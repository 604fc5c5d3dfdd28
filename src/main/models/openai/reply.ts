import { z } from 'zod';
import type { ChatEvent } from '../chat';
import { modelFault } from '../provider';
import { toolCall } from '../written-calls';

const words = z.string().nullish();
const tokens = z.number().nullish();
const pieceSchema = z.object({
  index: z.number().nullish(),
  id: words,
  function: z.object({ name: words, arguments: words }).nullish(),
});
const deltaSchema = z.object({
  content: words,
  reasoning_content: words,
  reasoning: words,
  tool_calls: z.array(pieceSchema).nullish(),
});
const usageSchema = z.object({
  prompt_tokens: tokens,
  completion_tokens: tokens,
  prompt_tokens_details: z.object({ cached_tokens: tokens }).nullish(),
});
const chunkSchema = z.object({
  choices: z.array(z.object({ delta: deltaSchema.nullish(), finish_reason: words })).nullish(),
  usage: usageSchema.nullish(),
});

// Each service adds reasons of its own for ending. One that is not known to mean the end is taken for a cut.
const WHOLE = /^(stop|stop_sequence|eos|eos_token|end_turn|tool_calls|function_call)$/i;
const BROKEN = /abort|error/i;
const FILTERED = /content_filter|sensitive|safety/i;

interface OpenCall {
  index?: number | null;
  id?: string;
  name: string;
  json: string;
}

/** A call comes in pieces under one index. Some servers give every call the same index, and tell them apart by id. */
function addPiece(calls: OpenCall[], { index, id, function: piece }: z.infer<typeof pieceSchema>): void {
  const open = calls.findLast((call) => call.index === index && (!id || id === call.id));
  if (!open) calls.push({ index, id: id || undefined, name: piece?.name ?? '', json: piece?.arguments ?? '' });
  else Object.assign(open, { name: open.name || (piece?.name ?? ''), json: open.json + (piece?.arguments ?? '') });
}

/** A stream of completion chunks as chat events. */
export async function* replyEvents(stream: AsyncIterable<unknown>, maker: string): AsyncGenerator<ChatEvent> {
  const calls: OpenCall[] = [];
  let thinking = '';
  let finish = '';
  let hasBegun = false;
  let counted: z.infer<typeof usageSchema> = {};

  for await (const sent of stream) {
    const { choices, usage } = chunkSchema.parse(sent);
    const { delta, finish_reason } = choices?.[0] ?? {};
    hasBegun = true;
    counted = usage ?? counted;
    finish = finish_reason || finish;
    thinking += delta?.reasoning_content ?? '';
    const thought = delta?.reasoning_content || delta?.reasoning;
    if (thought) yield { type: 'thought', text: thought };
    if (delta?.content) yield { type: 'text', text: delta.content };
    for (const piece of delta?.tool_calls ?? []) addPiece(calls, piece);
  }
  if (!hasBegun) throw modelFault('server-no-stream', { maker });
  if (!finish || BROKEN.test(finish)) throw modelFault('broken-stream', { maker });
  if (FILTERED.test(finish)) throw modelFault('refusal', { maker });

  const cut = !WHOLE.test(finish);
  // A call that was cut short may look whole and still lack arguments.
  for (const { name, json, id } of cut ? [] : calls) yield { type: 'call', call: toolCall(name, json, id) };
  const usage = {
    inputTokens: counted.prompt_tokens ?? 0,
    outputTokens: counted.completion_tokens ?? 0,
    cachedTokens: counted.prompt_tokens_details?.cached_tokens ?? undefined,
  };
  yield { type: 'done', cut, usage, replay: thinking || undefined };
}
