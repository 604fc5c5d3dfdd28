import { withoutMarks } from '@shared/citations';
import type { History } from '@shared/intent';
import type { Source, Stage } from '@shared/turn';
import { today } from '../../clients/days';
import type { ChatRequest, Message } from '../../models/chat';
import { IMAGE_TOKENS } from '../../models/images';
import type { Policy } from '../policy';
import type { Services, Task } from '../task';
import { hint, say } from '../words';

const WORD_COST = 1.7;
// Dropping several at once keeps the prompt's start the same for the next few turns.
const MESSAGES_DROPPED_TOGETHER = 8;
// Even where it fits, a longer history costs more time than it is worth.
const MAX_HISTORY_TOKENS = 12_000;

/** On the high side: no provider offers its tokenizer offline. */
export function estimateTokens(text: string): number {
  const wide = text.match(/[^\0-\u024f]/g)?.length ?? 0;
  return Math.ceil(wide * 1.2 + (text.length - wide) / 3.4);
}

export function printSources(sources: Source[]): string {
  return sources.map(({ number, text }) => `[${number}] ${text}`).join('\n');
}

/** What to write, in which language and at what length. */
function instruction(
  { intent, form, language, setup, continues }: Task,
  stage: Stage | undefined,
  policy: Policy,
): string {
  // A small model has few tokens, and is asked for what it can finish in them.
  const units = Math.min(intent.maxResponseLength, policy.trusted ? Infinity : policy.replyTokens * 0.7);
  const budget = { characters: String(Math.floor(units)), words: String(Math.floor(units / WORD_COST)) };
  const shaped = stage && form !== 'answer';
  return [
    hint(continues ? 'continues' : shaped ? form : intent.type, language, budget),
    stage && !shaped && setup.promptStyle === 'points' && hint('points', language),
    stage === 'tools' && hint('tools', language),
    stage && stage !== policy.stages.at(-1) && hint('excerpts', language),
  ]
    .filter(Boolean)
    .join(' ');
}

/** With no `stage`, the message is small talk or too vague to search for. */
export function openingText(
  task: Task,
  { clients }: Services,
  policy: Policy,
  given: { sources: Source[]; stage?: Stage; advice?: string },
) {
  const { clientId, question, intent, language, imageText } = task;
  const { sources, stage, advice } = given;
  const profile = clientId && intent.type !== 'CHAT' ? clients.profileText(clientId) : '';
  return [
    stage && policy.trusted && hint('today', language, { date: today() }),
    profile && hint('client', language, { profile }),
    advice && hint('advice', language, { advice }),
    imageText && !policy.vision && hint('image', language, { text: imageText }),
    sources.length > 0 && `${hint('sources', language)}\n${printSources(sources)}`,
    `${hint(stage ? 'question' : 'message', language, { question })}\n${instruction(task, stage, policy)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** More to read, after the model found no answer or the gate found its answer short. */
export function widerText(
  task: Task,
  policy: Policy,
  { sources, stage, findings }: { sources: Source[]; stage: Stage; findings?: string },
) {
  const { language, question } = task;
  return [
    sources.length > 0 && `${hint('moreSources', language)}\n${printSources(sources)}`,
    findings && hint('retry', language, { findings }),
    `${hint('question', language, { question: question.length > 600 ? `…${question.slice(-600)}` : question })}\n${instruction(task, stage, policy)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The newest exchanges that fit, as plain text: their citation marks point to sources that are no longer there. */
export function fitHistory(history: History, room: number, { recorder }: Services): Message[] {
  const sizes = history.map(({ text }) => estimateTokens(text));
  const fitsFrom = (start: number) =>
    sizes.slice(start).reduce((sum, size) => sum + size, 0) <= Math.min(room, MAX_HISTORY_TOKENS);
  let start = 0;
  while (start < history.length && !fitsFrom(start))
    start += history.length - start > 2 * MESSAGES_DROPPED_TOGETHER ? MESSAGES_DROPPED_TOGETHER : 1;
  while (history[start]?.role === 'assistant' && start > 0) start++;

  const exchanges = (messages: History) => messages.filter(({ role }) => role === 'user').length;
  const [left, kept] = [exchanges(history.slice(0, start)), exchanges(history.slice(start))];
  if (left > 0) recorder.trace({ kind: 'context', ms: 0, note: say('history-left-out', { left, kept }) });
  return history
    .slice(start)
    .map(({ role, text }) => ({ role, text: (role === 'assistant' ? withoutMarks(text) : text).trim() || '…' }));
}

function printMessage(message: Message): string {
  if (message.role === 'results')
    return message.results.map(({ call, text }) => `[${call.name}]\n${text}`).join('\n\n');
  const calls = message.role === 'assistant' ? (message.calls ?? []) : [];
  return [`[${message.role}]`, message.text, ...calls.map((call) => `${call.name}(${JSON.stringify(call.arguments)})`)]
    .filter(Boolean)
    .join('\n');
}

/** The exact prompt, for the trace. */
export function printRequest({ system, tools, messages }: ChatRequest): string {
  const offers = tools ? [`[tools]\n${tools.map((tool) => JSON.stringify(tool)).join('\n')}`] : [];
  return [`[system]\n${system}`, ...offers, ...messages.map(printMessage)].join('\n\n');
}

/** The tokens of the context that a request and its reply leave free. */
export function tokensLeft(request: ChatRequest, { contextTokens }: Policy): number {
  const images = request.messages.flatMap((message) => (message.role === 'user' ? (message.images ?? []) : []));
  return contextTokens - request.maxTokens - estimateTokens(printRequest(request)) - images.length * IMAGE_TOKENS;
}
