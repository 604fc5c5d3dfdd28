import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cosine, meanOf, toUnit } from '../../../../src/main/models/embedder';
import { bertAsOnnx } from '../../../../src/main/models/local/bert-graph';
import { scratchFolder, testParts } from '../../../support/desk';
import { tinyBert } from '../../../support/tiny-bert';

beforeEach(() => void vi.stubEnv('BRIEFDESK_CACHE', scratchFolder()));
afterEach(() => void vi.unstubAllEnvs());

async function installed(files) {
  const parts = testParts();
  await parts.embedders.setUp({ from: scratchFolder(files) });
  return { ...parts, embedder: await parts.embedders.current() };
}

test('the graph written from safetensors computes BERT, whatever the batch and however long the text', async () => {
  const { files, statesOf } = tinyBert();
  const { embedder } = await installed(files);
  const texts = ['visa fee', 'fee visa', 'partner appeal days tax points student'];
  const vectors = await embedder.embed(texts, 'passage');

  for (const [i, text] of texts.entries()) expect(cosine(vectors[i], meanOf(statesOf(text)))).toBeGreaterThan(0.999);
  expect(cosine(vectors[0], meanOf(statesOf(texts[1])))).toBeLessThan(0.995);
  expect(await embedder.embed([texts[1]], 'query')).toEqual([vectors[1]]);
  const [long, empty] = await embedder.embed(['visa '.repeat(100_000), ''], 'query');
  expect([cosine(long, long), cosine(empty, empty)]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
});

test('an ONNX folder brings its own pooling and prefixes', async () => {
  const { files, statesOf } = tinyBert({ name: 'made-up/multilingual-e5-tiny' });
  const { embedder } = await installed({
    ...files,
    'model.safetensors': '',
    'onnx/model.onnx': bertAsOnnx(scratchFolder(files)),
    '1_Pooling/config.json': '\uFEFF{"pooling_mode_cls_token": true}',
  });
  for (const as of ['query', 'passage']) {
    const [vector] = await embedder.embed(['visa fee'], as);
    expect(cosine(vector, toUnit(statesOf(`${as} : visa fee`)[0]))).toBeGreaterThan(0.999);
  }
});

test('a folder that holds no model is refused, and the installed one stays', async () => {
  const { files } = tinyBert();
  const { embedders, embedder } = await installed(files);
  const broken = [
    {},
    { ...files, 'model.safetensors': files['model.safetensors'].subarray(0, 9000) },
    { ...files, 'model.onnx': 'no model' },
  ];
  for (const folder of broken)
    await expect(embedders.setUp({ from: scratchFolder(folder) })).rejects.toMatchObject({ code: 'embedder-folder' });
  expect((await embedders.current()).id).toBe(embedder.id);
});

test('two installations at once leave one working model', async () => {
  const both = await Promise.all([1, 2].map((seed) => installed(tinyBert({ seed }).files)));
  expect(await both[0].embedders.state({ prove: true })).not.toHaveProperty('fault');
});

test('a model damaged after it was installed is reported, and keywords still find', async () => {
  const { embedder, embedders, library, cache, notices } = await installed(tinyBert().files);
  writeFileSync(join(cache, 'embedder', embedder.id.split(':')[1], 'model.onnx'), 'damaged');
  await library.import([scratchFolder({ 'fees.md': 'The visa fee is $50.' })], { clientId: null });

  expect(await library.search({ text: 'visa fee', clientId: null, limit: 1 })).toMatchObject({
    mode: 'keyword',
    hits: [{ document: 'fees.md' }],
  });
  expect((await embedders.state({ prove: true })).fault.wording.en).toContain('setup --force');
  expect(notices.filter(({ kind }) => kind === 'warning')).toHaveLength(1);
});
