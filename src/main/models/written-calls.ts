import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { ToolCall } from './chat';

const callSchema = z.object({
  name: z.string(),
  arguments: z.unknown().optional(),
  parameters: z.unknown().optional(),
});

export function toolCall(name: string, given: unknown, id = `call_${randomUUID().slice(0, 8)}`): ToolCall {
  return { id, name, arguments: typeof given === 'string' ? jsonOrText(given.trim() || '{}') : (given ?? {}) };
}

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A name that a provider takes back, even for a call that could not be read. */
export const nameOf = (call: ToolCall) => call.name || 'unreadable_call';

/** Arguments as a provider wants them sent back: an object, whatever the model wrote. */
export function argumentsOf(call: ToolCall): Record<string, unknown> {
  return z.record(z.string(), z.unknown()).safeParse(call.arguments).data ?? {};
}

/** The calls in the body of a `<tool_call>` tag: one JSON object, a list of them, or Qwen's `<function=…>` form. */
export function writtenCalls(body: string): ToolCall[] {
  const parsed = z.array(callSchema).safeParse([jsonOrText(body)].flat()).data;
  if (parsed) return parsed.map((call) => toolCall(call.name, call.arguments ?? call.parameters));

  const tagged = /<function=(\w+)>/.exec(body)?.[1];
  if (tagged) {
    const pairs = [...body.matchAll(/<parameter=(\w+)>([^<]*)/g)];
    return [toolCall(tagged, Object.fromEntries(pairs.map(([, key, value = '']) => [key, jsonOrText(value.trim())])))];
  }
  // Broken JSON still names its tool, which can then tell the model what was wrong.
  const named = /"name"\s*:\s*"(\w+)"/.exec(body)?.[1];
  return named ? [toolCall(named, body)] : [];
}
