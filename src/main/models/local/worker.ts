import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { serve } from '../../platform/serve';
import { detailOf, embedderFault } from '../embedding/faults';
import { bertAsOnnx } from './bert-graph';
import { type Request, requestSchema, type Scores } from './card';
import { writeDeberta } from './deberta-graph';
import { loadEncoder } from './encoder';
import { loadEntailer } from './entailer';

type Asking<Kind> = Extract<Request, { kind: Kind }>;

/** Keeps the model of the last folder that was asked for. */
function keeping<Model>(load: (folder: string) => Promise<Model>, fault: 'embedder-damaged' | 'entailment-damaged') {
  let loaded: { folder: string; model: Promise<Model> } | undefined;
  return (folder: string): Promise<Model> => {
    if (loaded?.folder !== folder) loaded = { folder, model: load(folder) };
    return loaded.model.catch((error) => {
      loaded = undefined;
      throw embedderFault(fault, { detail: detailOf(error) }, error);
    });
  };
}

const encoderIn = keeping(loadEncoder, 'embedder-damaged');
const entailerIn = keeping(loadEntailer, 'entailment-damaged');
let queries: Promise<unknown> = Promise.resolve();

async function embed({ folder, recipe, texts, as }: Asking<'embed'>): Promise<Float32Array[]> {
  const encode = await encoderIn(folder);
  const vectors: Float32Array[] = [];
  for (const text of texts) {
    // A question that has arrived meanwhile goes first.
    if (as === 'passage') await setImmediate().then(() => queries);
    vectors.push(await encode(recipe.prefixes[as] + text, recipe));
  }
  return vectors;
}

async function entail({ folder, pairs }: Asking<'entail'>): Promise<Scores[]> {
  const score = await entailerIn(folder);
  const scores: Scores[] = [];
  for (const pair of pairs) scores.push(await score(pair));
  return scores;
}

function convert({ model, from, to }: Asking<'convert'>): void {
  if (model === 'deberta') writeDeberta(from, to);
  else writeFileSync(join(to, 'model.onnx'), bertAsOnnx(from));
}

serve(requestSchema, (request) => {
  if (request.kind === 'convert') return convert(request);
  if (request.kind === 'entail') return entail(request);
  const vectors = embed(request);
  if (request.as === 'query') queries = Promise.allSettled([queries, vectors]).then(() => {});
  return vectors;
});
