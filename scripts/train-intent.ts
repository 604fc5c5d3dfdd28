import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readExamples } from '../src/main/agent/intent/examples';
import { resourcePath } from '../src/main/platform/resources';
import { tableOf, train } from './intent-training/train';
import { withScratchParts } from './scratch-parts';

const PROBE = 'How long does the review take? 复审需要多长时间？';

const { values: options } = parseArgs({ options: { misses: { type: 'boolean' } } });
const examples = readExamples();
const save = (name: string, table: string) => writeFileSync(resourcePath('intents', 'weights', `${name}.tsv`), table);

function embedAll(texts: string[]): Promise<Float32Array[]> {
  return withScratchParts(async ({ embedders }) => {
    const embedder = await embedders.current();
    if (!embedder) throw new Error('Training needs the built-in embedder. Run `briefdesk setup` first.');
    return embedder.embed(texts, 'query');
  });
}

const [probe = [], ...vectors] = await embedAll([PROBE, ...examples.map(({ text }) => text)]);
save('probe', tableOf([[PROBE, [...probe]]]));

console.log(`${examples.length} examples. Each figure is from examples held out of training.`);
for (const name of ['words', 'meaning']) {
  const { table, figures, misses } = train(examples, name === 'meaning' ? vectors : undefined);
  save(name, table);
  const shown = Object.entries(figures).map(([figure, share]) => `${figure} ${(100 * share).toFixed(1)}%`);
  console.log(`${name}: ${shown.join(', ')}`);
  for (const { message, situation, type, decision } of options.misses ? misses : [])
    console.log(`  ${message.plain} (${situation}) is ${type}, not ${decision.type} ${decision.rule ?? ''}`);
}
