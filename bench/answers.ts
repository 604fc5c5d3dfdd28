import { mkdtempSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { asFault } from '@shared/fault';
import { Command } from 'commander';
import { z } from 'zod';
import { setUpEmbedder, startLiveModel } from '../scripts/live';
import { withScratchParts } from '../scripts/scratch-parts';
import { appRoot } from '../src/main/platform/resources';
import { chart } from './answers/chart';
import { setupNames } from './answers/contender';
import { runSet } from './answers/contest';
import { report } from './answers/report';
import { comparisonsIn, readResults } from './answers/results';
import { practiceSet, retrievalSet } from './answers/sets';

const collect = (folder: string, earlier: string[] = []) => [...earlier, folder];
const program = new Command('npm run bench -- answers')
  .option('--host <url>', 'a running Ollama (default: one is started)')
  .option('--model <name>', 'its name for the model; needed with --host')
  .option(
    '--practice <dir>',
    'docs/ and questions.jsonl; may be repeated (default: bench/practices/residence)',
    collect,
  )
  .option('--retrieval <dir>', 'corpus.jsonl and queries.jsonl; may be repeated', collect)
  .option('--count <n>', 'questions from each set', '24')
  .option('--setups <names>', 'the set-ups to run', setupNames.join())
  .option('--minutes <n>', 'stop after this long, and report what there is')
  .option('--results <file>', 'append each result here, and skip those that it holds')
  .option('--summarise', 'only report what --results holds')
  .option('--chart <file>', 'draw the results as SVG')
  .parse();

const parsed = z
  .object({
    host: z.url().optional(),
    model: z.string().optional(),
    practice: z.array(z.string()).default([]),
    retrieval: z.array(z.string()).default([]),
    count: z.coerce.number().int().positive(),
    setups: z.preprocess((names) => String(names).split(','), z.array(z.enum(setupNames))),
    minutes: z.coerce.number().positive().optional(),
    results: z.string().default(() => join(mkdtempSync(join(tmpdir(), 'briefdesk-answers-')), 'results.jsonl')),
    summarise: z.boolean().optional(),
    chart: z.string().optional(),
  })
  .refine(({ host, model }) => !host === !model, 'give --host and --model together')
  .safeParse(program.opts());
const options = parsed.success ? parsed.data : program.error(z.prettifyError(parsed.error), { exitCode: 2 });

async function runAll(): Promise<void> {
  const { practice, retrieval, count, setups, minutes, results: resultsFile } = options;
  const ending = new AbortController();
  process.once('SIGINT', () => ending.abort('interrupted'));
  if (minutes) setTimeout(() => ending.abort(), minutes * 60_000).unref();
  if (practice.length + retrieval.length === 0) practice.push(join(appRoot, 'bench', 'practices', 'residence'));

  setUpEmbedder();
  const named = options.host && options.model && { host: options.host, model: options.model, async stop() {} };
  const { host, model, stop } = named || (await startLiveModel());
  process.env.OLLAMA_HOST = host;
  await withScratchParts(async (parts) => {
    const practices = await Promise.all(practice.map(practiceSet));
    for (const set of [...practices, ...retrieval.map((folder) => retrievalSet(folder, parts.folder))]) {
      const contest = { host, model, setups, resultsFile, signal: ending.signal };
      await runSet({ ...set, questions: set.questions.slice(0, count) }, contest, parts);
    }
  }).finally(stop);
  console.log(`Run on ${cpus().length} cores of ${cpus()[0]?.model}. Results: ${resultsFile}\n`);
}

if (!options.summarise) {
  await runAll().catch((error) => {
    console.error(`${asFault(error).message}\nTo go on from here, run again with --results ${options.results}\n`);
    process.exitCode = 1;
  });
}
const comparisons = comparisonsIn(readResults(options.results));
console.log(comparisons.map(report).join('\n\n'));
console.log('\nLaunch time and long conversations are measured by `npm run bench -- window`.');
if (options.chart) writeFileSync(options.chart, chart(comparisons));
