import { randomUUID } from 'node:crypto';
import type { SpeedTrial } from '@shared/calls/models';
import { prompt } from '../platform/prompt';
import { readResource } from '../platform/resources';
import { type ChatModel, complete } from './chat';

const SAMPLES = ['sample-skilled-visas.md', 'sample-employer-sponsorship.md'];
/** About a short reply. */
const REPLY_TOKENS = 60;
const PACE_UP_TO_MS = { quick: 8000, steady: 25_000 };

/** Times one question about the made-up sample, with about as much to read as a real one. Nothing of the user's is sent. */
export async function trySpeed(model: ChatModel, signal: AbortSignal): Promise<SpeedTrial> {
  const asked = performance.now();
  await complete(model, { system: 'Say yes.', messages: [{ role: 'user', text: 'Ready?' }], maxTokens: 1, signal });
  const loaded = performance.now();

  const passages = SAMPLES.map((file) => readResource('packs', 'migration', 'sample', file)).join('\n');
  // A prompt that the server has seen before would come from its cache.
  const text = prompt('speed-trial', { nonce: randomUUID().slice(0, 8), passages });
  const request = { system: 'Be exact.', messages: [{ role: 'user' as const, text }], maxTokens: REPLY_TOKENS, signal };
  let firstText: number | undefined;
  for await (const { type } of model.stream(request)) if (type === 'text') firstText ??= performance.now();

  const totalMs = performance.now() - loaded;
  return {
    model: model.ref,
    loadMs: loaded - asked,
    firstTextMs: firstText ? firstText - loaded : totalMs,
    totalMs,
    pace: totalMs <= PACE_UP_TO_MS.quick ? 'quick' : totalMs <= PACE_UP_TO_MS.steady ? 'steady' : 'slow',
  };
}
