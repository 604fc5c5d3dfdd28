import { z } from 'zod';
import type { ChatEvent } from '../chat';
import { modelFault } from '../provider';
import { argumentsOf, toolCall } from '../written-calls';

const tokens = z.number().nullish();
const usageSchema = z.object({
  input_tokens: tokens,
  output_tokens: tokens,
  cache_read_input_tokens: tokens,
  cache_creation_input_tokens: tokens,
});
const words = z.string().optional();
const blockSchema = z.looseObject({
  type: z.string(),
  id: words,
  name: words,
  text: words,
  thinking: words,
  signature: words,
});
const eventSchema = z.object({
  type: z.string(),
  index: z.number().default(0),
  message: z.object({ usage: usageSchema.optional() }).optional(),
  content_block: blockSchema.optional(),
  delta: z
    .object({ text: words, thinking: words, signature: words, partial_json: words, stop_reason: z.string().nullish() })
    .default({}),
  usage: usageSchema.optional(),
});

const CUT_SHORT = ['max_tokens', 'model_context_window_exceeded', 'pause_turn', 'schema_enforcement_failed'];

function usageOf(reports: z.infer<typeof usageSchema>[]) {
  const latest = (field: keyof z.infer<typeof usageSchema>) =>
    reports.findLast((report) => report[field])?.[field] ?? 0;
  const cachedTokens = latest('cache_read_input_tokens');
  const inputTokens = latest('input_tokens') + latest('cache_creation_input_tokens') + cachedTokens;
  return { inputTokens, outputTokens: latest('output_tokens'), cachedTokens };
}

/** Claude's stream as chat events. The blocks are kept whole, to be sent back in the next round. */
export async function* replyEvents(stream: AsyncIterable<unknown>): AsyncGenerator<ChatEvent> {
  const blocks = new Map<number, { block: z.infer<typeof blockSchema>; json: string }>();
  const reports: z.infer<typeof usageSchema>[] = [];
  let stopReason = '';

  for await (const sent of stream) {
    const { type, index, message, content_block, delta, usage } = eventSchema.parse(sent);
    reports.push(usage ?? message?.usage ?? {});
    stopReason = delta.stop_reason ?? stopReason;
    if (content_block) blocks.set(index, { block: content_block, json: '' });
    const open = blocks.get(index);
    if (open && type === 'content_block_delta') {
      for (const field of ['text', 'thinking', 'signature'] as const)
        if (delta[field]) open.block[field] = (open.block[field] ?? '') + delta[field];
      open.json += delta.partial_json ?? '';
      if (delta.text) yield { type: 'text', text: delta.text };
      if (delta.thinking) yield { type: 'thought', text: delta.thinking };
    }
    if (type !== 'message_stop') continue;

    if (stopReason === 'refusal') throw modelFault('refusal', { maker: 'Claude' });
    const cut = CUT_SHORT.includes(stopReason);
    // A call that was cut short may look whole and still lack arguments.
    const kept = [...blocks.values()].filter(({ block }) => block.text !== '' && !(cut && block.type === 'tool_use'));
    for (const { block, json } of kept.filter(({ block }) => block.type === 'tool_use')) {
      const call = toolCall(block.name ?? '', json || block.input, block.id);
      block.input = argumentsOf(call);
      yield { type: 'call', call };
    }
    yield { type: 'done', cut, usage: usageOf(reports), replay: kept.map(({ block }) => block) };
    return;
  }
  throw modelFault('broken-stream', { maker: 'Claude' });
}
