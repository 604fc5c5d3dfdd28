import { writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { serve } from '../../platform/serve';
import { detailOf, embedderFault } from '../embedding/faults';
import { bertAsOnnx } from './bert-graph';
import { type Request, requestSchema } from './card';
import { type Encoder, loadEncoder } from './encoder';

let loaded: { folder: string; encoder: Promise<Encoder> } | undefined;
let queries: Promise<unknown> = Promise.resolve();

async function embed({ folder, recipe, texts, as }: Extract<Request, { kind: 'embed' }>): Promise<Float32Array[]> {
  if (loaded?.folder !== folder) loaded = { folder, encoder: loadEncoder(folder) };
  const encode = await loaded.encoder.catch((error) => {
    loaded = undefined;
    throw embedderFault('embedder-damaged', { detail: detailOf(error) }, error);
  });
  const vectors: Float32Array[] = [];
  for (const text of texts) {
    // A question that has arrived meanwhile goes first.
    if (as === 'passage') await setImmediate().then(() => queries);
    vectors.push(await encode(recipe.prefixes[as] + text, recipe));
  }
  return vectors;
}

serve(requestSchema, (request) => {
  if (request.kind === 'convert') return writeFileSync(request.to, bertAsOnnx(request.from));
  const vectors = embed(request);
  if (request.as === 'query') queries = Promise.allSettled([queries, vectors]).then(() => {});
  return vectors;
});
