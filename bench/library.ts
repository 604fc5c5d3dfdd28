import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Conf from 'conf';
import { openParts } from '../src/main/desk/parts';
import { connectTables } from '../src/main/library/index/tables';
import { embeddedTextsOf } from '../src/main/library/index/windows';
import { openLibrary } from '../src/main/library/library';
import { layoutOf } from '../src/main/platform/folders';
import { keysForThisRun } from '../src/main/platform/keys';
import { forkNode } from '../src/main/platform/worker';
import { openStore } from '../src/main/store/open';
import { contentWords } from '../src/main/text/words';
import { question, random, withMadeUpPassages, writeDocument } from './library/made-up';
import { watchStalls } from './library/stalls';
import { megabytes } from './memory';

// `npm run bench -- library [import] [search] [churn] [--small]`: the parts named, or all; --small stops at 10,000.
const named = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));
const SIZES = process.argv.includes('--small') ? [10_000] : [10_000, 100_000];
const scratch = mkdtempSync(join(tmpdir(), 'briefdesk-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const parts = openParts({
  folder: join(scratch, 'real'),
  keys: keysForThisRun(),
  spawn: forkNode,
  notify: (notice) => notice.kind === 'warning' && console.error(notice.wording.en),
  openSettingsFile: (cwd) => new Conf({ cwd, configName: 'settings' }),
});
await parts.embedders.setUp({});
const embedder = await parts.embedders.current();
if (!embedder) throw new Error('There is no embedder. Run `briefdesk doctor`.');
const { embed, id: embedderId } = embedder;
const quickEmbedder = await withMadeUpPassages(embedder);
const practice = { clientId: null };

function libraryWithMadeUpVectors(name: string) {
  const layout = layoutOf(join(scratch, name));
  const embedders = { ...parts.embedders, current: async () => quickEmbedder };
  return { layout, library: openLibrary({ ...parts, layout, embedders, database: openStore({ layout }) }) };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  parts.embedders.forget();
  await setTimeout(0);
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const p95 = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)] ?? 0;
const times = (ratio: number) => `${ratio.toFixed(2)}×`;

async function importRate(): Promise<void> {
  const spent = { bare: 0, import: 0 };
  await parts.library.import([writeDocument(join(scratch, 'warm'), 0, 5)], practice);
  for (let round = 0; round < 3; round++) {
    const files = Array.from({ length: 10 }, (_, i) => writeDocument(join(scratch, `round-${round}`), i, 10));
    const passages = (await Promise.all(files.map((file) => parts.reader.read(file)))).flatMap(
      (reading) => reading.passages,
    );
    const texts = passages.flatMap(embeddedTextsOf);
    spent.bare += await timed(() => embed(texts, 'passage'));
    spent.import += await timed(() => parts.library.import(files, practice));
  }
  const rate = (ms: number) => (300_000 / ms).toFixed(1);
  console.log(
    `Import, real vectors: ${rate(spent.import)} passages/s; the bare embedder on the same texts: ${rate(spent.bare)}; ${Math.round((100 * spent.bare) / spent.import)}%`,
  );
}

async function searchTimes(): Promise<void> {
  const { library, layout } = libraryWithMadeUpVectors('large');
  const searchP95s: number[] = [];
  const bareWorker = connectTables(forkNode);
  const stallOfLoading = watchStalls();
  const loading = await timed(() => bareWorker.open(join(scratch, 'empty', 'build')));
  console.log(`Loading LanceDB: ${loading.toFixed(0)} ms; longest main-thread stall ${stallOfLoading().toFixed(0)} ms`);
  const stallOfFirst = watchStalls();
  await library.import([writeDocument(join(scratch, 'warm'), 0, 1)], practice);
  console.log(
    `The first import, which loads the dictionary: longest main-thread stall ${stallOfFirst().toFixed(0)} ms`,
  );
  let files = 0;
  for (const size of SIZES) {
    const folder = join(scratch, `to-${size}`);
    while (files * 500 < size) writeDocument(folder, files++, 500);
    const longestStall = watchStalls();
    const importing = await timed(() => library.import([folder], practice));
    const { build } = JSON.parse(readFileSync(join(layout.index, 'practice', 'marker.json'), 'utf8'));
    const ours: number[] = [];
    const bare: number[] = [];
    const tables = await bareWorker.open(join(layout.index, 'practice', build));
    for (let i = 0; i < 220; i++) {
      const text = question(i);
      const searchBare = async () => {
        await tables.holding(contentWords(text), 10);
        await tables.nearest(embedderId, (await embed([text], 'query'))[0] as Float32Array, 10);
      };
      ours.push(await timed(() => library.search({ ...practice, text, limit: 10 })));
      bare.push(await timed(searchBare));
    }
    const stall = longestStall();
    // The bare queries' worker is no part of Briefdesk's memory.
    bareWorker.close();
    await setTimeout(200);
    const [own, baseline] = [p95(ours.slice(20)), p95(bare.slice(20))];
    searchP95s.push(own);
    console.log(
      `${size.toLocaleString('en')} passages, made-up vectors: search p95 ${own.toFixed(0)} ms; LanceDB's two queries and the embedding ${baseline.toFixed(0)} ms; ${times(own / baseline)}`,
      `\n  import ${(importing / 1000).toFixed(0)} s; longest main-thread stall ${stall.toFixed(0)} ms; memory with workers ${megabytes()} MB`,
    );
  }
  const [smaller, larger] = searchP95s;
  if (smaller && larger) console.log(`Search p95, larger over smaller: ${times(larger / smaller)}`);
}

async function churn(): Promise<void> {
  const folder = join(scratch, 'changing');
  const sizeOf = (root: string) =>
    readdirSync(root, { recursive: true }).reduce((sum, name) => sum + statSync(join(root, String(name))).size, 0);
  for (let i = 0; i < 200; i++) writeDocument(folder, i, 10);
  const [worn, fresh] = [libraryWithMadeUpVectors('worn'), libraryWithMadeUpVectors('fresh')];
  await worn.library.import([folder], practice);
  for (let change = 0; change < 1000; change++)
    await worn.library.import([writeDocument(folder, Math.floor(random() * 200), 10)], practice);
  await fresh.library.import([folder], practice);
  const [after, before] = [sizeOf(worn.layout.root), sizeOf(fresh.layout.root)];
  console.log(
    `After 1,000 file changes: ${(after / 1e6).toFixed(1)} MB; a fresh import ${(before / 1e6).toFixed(1)} MB; ${times(after / before)}`,
  );
}

for (const [name, run] of Object.entries({ search: searchTimes, import: importRate, churn }))
  if (named.length === 0 || named.includes(name)) await run();
process.exit();
