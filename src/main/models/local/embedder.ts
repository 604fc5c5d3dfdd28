import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Embedder } from '../embedder';
import { closenessAbove, measureFloor } from '../embedding/traits';
import { type EmbedderCard, embedderCardSchema, type Recipe, type Request } from './card';
import type { Kind, ModelWorker } from './install';
import { describeFolder } from './model-folder';

const TIMEOUT_MS = 120_000;

function embedWith(worker: ModelWorker, folder: string, recipe: Recipe): Embedder['embed'] {
  return (texts, as) =>
    worker.request(
      { kind: 'embed', folder, recipe, texts, as } satisfies Request,
      z.array(z.instanceof(Float32Array)).length(texts.length),
      { timeoutMs: TIMEOUT_MS },
    );
}

export const embedderKind: Kind<EmbedderCard> = {
  name: 'embedder',
  files: ['model.onnx', 'tokenizer.json'],
  card: embedderCardSchema,
  async prepare(from, to, worker) {
    const { name, onnx, recipe } = describeFolder(from);
    await (onnx
      ? copyFile(onnx, join(to, 'model.onnx'))
      : worker.request({ kind: 'convert', model: 'bert', from, to } satisfies Request, z.unknown()));
    return { card: { ...recipe, name, floor: await measureFloor(embedWith(worker, to, recipe)) }, variant: recipe };
  },
};

export function builtInEmbedder(worker: ModelWorker, card: EmbedderCard & { folder: string }): Embedder {
  return {
    id: `built-in:${card.digest}`,
    embed: embedWith(worker, card.folder, card),
    closeness: closenessAbove(card.floor),
  };
}
