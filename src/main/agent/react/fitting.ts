import type { History } from '@shared/intent';
import type { Message } from '../../models/chat';
import { withoutCitations } from '../literal';

// Dropping several at once keeps the prompt's start the same for the next few turns.
const MESSAGES_DROPPED_TOGETHER = 8;
// Even where it fits, a longer history costs more time than it is worth.
const MAX_HISTORY_TOKENS = 12_000;

/** On the high side: no provider offers its tokenizer offline. */
export function estimateTokens(text: string): number {
  const wide = text.match(/[^\0-\u024f]/g)?.length ?? 0;
  return Math.ceil(wide * 1.5 + (text.length - wide) / 3);
}

/** The newest exchanges that fit, as plain text: their citation marks point to sources that are no longer there. */
export function fitHistory(history: History, room: number): { messages: Message[]; kept: number; left: number } {
  const sizes = history.map(({ text }) => estimateTokens(text));
  const fitsFrom = (start: number) =>
    sizes.slice(start).reduce((sum, size) => sum + size, 0) <= Math.min(room, MAX_HISTORY_TOKENS);
  let start = 0;
  while (start < history.length && !fitsFrom(start))
    start += history.length - start > 2 * MESSAGES_DROPPED_TOGETHER ? MESSAGES_DROPPED_TOGETHER : 1;
  while (history[start]?.role === 'assistant' && start > 0) start++;

  const exchanges = (messages: History) => messages.filter(({ role }) => role === 'user').length;
  const kept = history.slice(start);
  return {
    messages: kept.map(({ role, text }) => ({
      role,
      text: (role === 'assistant' ? withoutCitations(text) : text).trim() || '…',
    })),
    kept: exchanges(kept),
    left: exchanges(history.slice(0, start)),
  };
}
