import { defaultBudgets } from '@shared/intent';
import { setUpEmbedder } from '../scripts/live';
import { withScratchParts } from '../scripts/scratch-parts';
import { readQuestions } from '../src/main/evaluation/question-file';
import { appRoot } from '../src/main/platform/resources';

const PASSES = 4;
const TARGET_MS = 5;

const p95 = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)] ?? 0;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

setUpEmbedder();
const questions = await readQuestions(`${appRoot}/bench/practices/residence/questions.jsonl`);
await withScratchParts(async ({ embedders, classifier }) => {
  const embedder = await embedders.current();
  if (!embedder) throw new Error('The benchmark needs the built-in embedder.');
  const times = { embed: [] as number[], classify: [] as number[] };
  for (let pass = 0; pass <= PASSES; pass++) {
    for (const { text, history } of questions) {
      const works = {
        embed: () => embedder.embed([text], 'query'),
        classify: () => classifier.classify({ text, history, clientId: null, budgets: defaultBudgets }),
      };
      for (const name of pass % 2 ? (['embed', 'classify'] as const) : (['classify', 'embed'] as const)) {
        // Otherwise the second of the two would be given the first one's vector.
        embedders.forget();
        await embedders.current();
        const ms = await timed(works[name]);
        if (pass > 0) times[name].push(ms);
      }
    }
  }
  const [embedding, classifying] = [p95(times.embed), p95(times.classify)];
  console.log(`${times.embed.length} messages, interleaved, after one pass to warm up`);
  console.log(`Embedding the message, p95:            ${embedding.toFixed(1)} ms`);
  console.log(`Classifying, embedding included, p95:  ${classifying.toFixed(1)} ms`);
  console.log(`Difference: ${(classifying - embedding).toFixed(1)} ms (target: at most ${TARGET_MS} ms)`);
});
