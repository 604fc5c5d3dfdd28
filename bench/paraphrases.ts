import { readFileSync } from 'node:fs';
import { setUpEmbedder } from '../scripts/live';
import { withScratchParts } from '../scripts/scratch-parts';
import { openParaphrases } from '../src/main/learning/paraphrases';

const lines = readFileSync(process.argv[2] ?? new URL('paraphrases.txt', import.meta.url), 'utf8').split('\n');
const questions = lines
  .filter((line) => line && !line.startsWith('#'))
  .flatMap((line, group) => line.split(' | ').map((text) => ({ text, group })));

setUpEmbedder();
await withScratchParts(async ({ settings, embedders }) => {
  for (const [name, used] of Object.entries({
    'Words alone': { current: async (): Promise<undefined> => undefined },
    'With the embedder': embedders,
  })) {
    const paraphrasesOf = openParaphrases({ settings, embedders: used });
    const counts = { paraphrases: 0, reached: 0, others: 0, captured: 0 };
    for (const [at, asked] of questions.entries()) {
      for (const stored of questions.slice(0, at)) {
        const [found] = await paraphrasesOf(asked.text, [stored], ({ text }) => text);
        const isParaphrase = asked.group === stored.group;
        counts[isParaphrase ? 'paraphrases' : 'others']++;
        if (found) counts[isParaphrase ? 'reached' : 'captured']++;
        if (used === embedders && Boolean(found) !== isParaphrase)
          console.log(`  ${found ? `captured as ${found.sameness}` : 'missed'}: ${stored.text} / ${asked.text}`);
      }
    }
    const { paraphrases, reached, others, captured } = counts;
    console.log(
      `${name}: reached ${reached} of ${paraphrases} paraphrases, captured ${captured} of ${others} other pairs`,
    );
  }
});
