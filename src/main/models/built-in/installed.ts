import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { connectWorker } from '../../platform/worker';
import type { Embedder } from '../embedder';
import { closenessAbove } from '../embedding/traits';
import { type Card, cardSchema, type Recipe, type Request } from './card';

export type EmbedderWorker = ReturnType<typeof connectWorker>;

export const MODEL_FILES = ['model.onnx', 'tokenizer.json'];
const TIMEOUT_MS = 120_000;

/** The card of the model that is installed in `home`, if one is and its files are there. */
export function installedCard(home: string): Card | undefined {
  try {
    const card = cardSchema.parse(JSON.parse(readFileSync(join(home, 'card.json'), 'utf8')));
    return MODEL_FILES.every((file) => existsSync(join(home, card.digest, file))) ? card : undefined;
  } catch {
    return undefined;
  }
}

export function embedWith(worker: EmbedderWorker, folder: string, recipe: Recipe): Embedder['embed'] {
  return (texts, as) =>
    worker.request(
      { kind: 'embed', folder, recipe, texts, as } satisfies Request,
      z.array(z.instanceof(Float32Array)).length(texts.length),
      { timeoutMs: TIMEOUT_MS },
    );
}

export function builtInEmbedder(worker: EmbedderWorker, home: string, card: Card): Embedder {
  return {
    id: `built-in:${card.digest}`,
    embed: embedWith(worker, join(home, card.digest), card),
    closeness: closenessAbove(card.floor),
  };
}
