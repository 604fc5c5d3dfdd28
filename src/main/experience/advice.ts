import messages from '@resources/messages/experience.json';
import { asFault } from '@shared/fault';
import type { Image, Step } from '@shared/turn';
import { wordingFrom } from '@shared/wording';
import { z } from 'zod';
import { type ChatModel, complete } from '../models/chat';
import { prompt } from '../platform/prompt';
import type { SettingsStore } from '../store/settings';
import { splitSentences } from '../text/sentences';
import { lessonsIn, taskKey } from './lessons';
import { ownKnowledge } from './outside/own-knowledge';
import { asAdvice, type Recalled, recall } from './recall';
import { remembered } from './remembered';
import { MAX_TASK_CHARACTERS } from './trajectories';
import type { VectorParts } from './vectors';

const say = wordingFrom(messages);

const MAX_OUTSIDE_CHARACTERS = 2_000;
const MAX_POINTS = 6;

export interface AdviceRequest {
  task: string;
  images: Image[];
  clientId: string | null;
  model: ChatModel;
  /** What an outside search found, to be fused with the nearest experience. */
  outside?: string;
  signal: AbortSignal;
  /** Takes each step for the trace, as it ends. */
  trace(step: Omit<Step, 'startMs'>): void;
}

type AdviceParts = VectorParts & { settings: SettingsStore };
type Done = Pick<Step, 'output' | 'note' | 'hits'>;

/** Runs one step and traces it. Advice is optional, so a step that fails yields nothing and the turn goes on. */
async function traced(request: AdviceRequest, step: Pick<Step, 'kind' | 'name' | 'input'>, work: () => Promise<Done>) {
  const began = performance.now();
  const done = await work().catch((error): Done & { failed: true } => {
    request.signal.throwIfAborted();
    return { failed: true, note: asFault(error).wording };
  });
  request.trace({ ...step, ...done, ms: performance.now() - began });
  return done.output || undefined;
}

function formulate({ database }: AdviceParts, request: AdviceRequest) {
  const { task, clientId, model, signal } = request;
  return traced(request, { kind: 'experience', name: 'query', input: task }, async () => {
    const images = request.images.length > 0 && (await model.abilities(signal)).vision ? request.images : [];
    const entry = { clientId, key: ['query', model.ref, taskKey(task), images], shape: z.string(), days: 30 };
    const { value, cached } = await remembered(database, entry, async () => {
      const messages = [{ role: 'user' as const, text: task, images }];
      const reply = await complete(model, { system: prompt('experience-query'), messages, maxTokens: 40, signal });
      return (reply.split('\n')[0] ?? '').replace(/^["“']|["”']$/g, '');
    });
    return {
      output: value,
      note: say(cached ? 'query-cached' : images.length > 0 ? 'query-from-picture' : 'query-made'),
    };
  });
}

function numbered(text: string): string {
  const lines = text.split('\n').map((line) => line.replace(/^\s*(?:\d+[.)、](?!\d)|[-*•])\s*/, '').trim());
  const points =
    lines.length > 1
      ? lines
      : splitSentences(lines[0] ?? '').map(({ start, end }) => lines[0]?.slice(start, end).trim());
  return [...new Set(points.filter(Boolean))]
    .slice(0, MAX_POINTS)
    .map((point, index) => `${index + 1}. ${point}`)
    .join('\n');
}

async function outsideFor(parts: AdviceParts, request: AdviceRequest, query: string) {
  if (request.outside || parts.settings.get().outsideEngine !== 'llm') return request.outside;
  return traced(request, { kind: 'outside', name: 'llm', input: query }, async () => ({
    output: await ownKnowledge(parts.database, query, request),
    note: say('own-knowledge'),
  }));
}

function fuse(request: AdviceRequest, lesson: Recalled, outside: string) {
  const text = `Task: ${request.task}\n\nLesson: ${asAdvice(lesson)}\n\nOutside knowledge: ${outside.slice(0, MAX_OUTSIDE_CHARACTERS)}`;
  return traced(request, { kind: 'fusion', name: request.model.ref, input: text }, async () => {
    const ask = { system: prompt('experience-fusion'), maxTokens: 160, signal: request.signal };
    return { output: numbered(await complete(request.model, { ...ask, messages: [{ role: 'user', text }] })) };
  });
}

/** Formulates a query, recalls the nearest narrative, and fuses it with outside knowledge if there is any. */
export async function advise(parts: AdviceParts, given: AdviceRequest): Promise<string | undefined> {
  const request = { ...given, task: given.task.slice(0, MAX_TASK_CHARACTERS) };
  const { task, images, clientId, signal } = request;
  const narratives = lessonsIn(parts.database)
    .visibleTo(clientId)
    .filter(({ kind }) => kind === 'narrative');
  if (narratives.length === 0) return undefined;

  const askedBefore = images.length === 0 && narratives.some((lesson) => taskKey(lesson.task) === taskKey(task));
  const query = askedBefore ? undefined : await formulate(parts, request);

  let nearest: Recalled | undefined;
  const alone = await traced(request, { kind: 'experience', name: 'recall', input: query ?? task }, async () => {
    [nearest] = await recall(parts, narratives, query ? [task, query] : [task], signal);
    if (!nearest) return { note: say('none-near') };
    const { task: document, outcome: location, text, score, by } = nearest;
    return {
      output: numbered(asAdvice(nearest)),
      note: say('recalled', { by }),
      hits: [{ document, location, text, score }],
    };
  });
  if (!nearest) return undefined;

  const outside = await outsideFor(parts, request, query ?? task);
  return (outside && (await fuse(request, nearest, outside))) || alone;
}
