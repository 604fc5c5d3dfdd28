import { existsSync, readFileSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type FaultReport, reportOf } from '@shared/fault';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { connectWorker } from '../platform/worker';
import { embedderFault } from './embedding/faults';
import { type Card, cardSchema, type Pair, type Request, type Scores, scoresSchema } from './local/card';
import { type Installation, install, installedCard, type Kind, type ModelWorker, type Needs } from './local/install';

export type { Pair, Scores } from './local/card';

const TIMEOUT_MS = 120_000;
/** The model takes about 500 MB, which is given back after this long without work. */
const IDLE_MS = 5 * 60_000;
const PROBE: Pair = { premise: 'The fee is due.', hypothesis: 'There is a fee.' };

const entail = (worker: ModelWorker, folder: string, pairs: Pair[]) =>
  worker.request({ kind: 'entail', folder, pairs } satisfies Request, z.array(scoresSchema).length(pairs.length), {
    timeoutMs: TIMEOUT_MS,
  });

const kind: Kind<Card> = {
  name: 'entailment',
  files: ['model.onnx', 'weights.bin', 'config.json', 'tokenizer.json'],
  card: cardSchema,
  async prepare(from, to, worker) {
    await worker.request({ kind: 'convert', model: 'deberta', from, to } satisfies Request, z.unknown());
    await copyFile(join(from, 'config.json'), join(to, 'config.json'));
    await entail(worker, to, [PROBE]);
    return { card: { name: basename(from) } };
  },
};

/** Whether a folder given to `setup` holds this model, and not an embedder. */
export function holdsEntailmentModel(folder: string): boolean {
  const config = join(folder, 'config.json');
  return existsSync(config) && /"entailment"/i.test(readFileSync(config, 'utf8'));
}

/** The model that judges whether a statement follows from a source. It has a process of its own, so search never waits. */
export function openEntailment(needs: Needs) {
  const worker = connectWorker(needs.spawn, 'model-worker');
  // A second try and a restored edit bring mostly the same sentences again.
  const remembered = new LRUCache<string, Scores>({ max: 1000 });
  let hasFailed = false;
  let idle: NodeJS.Timeout | undefined;

  function unload(): void {
    clearTimeout(idle);
    worker.close();
    remembered.clear();
  }

  async function run(pairs: Pair[]): Promise<Scores[]> {
    const card = installedCard(kind, needs.cache);
    if (!card) throw embedderFault('entailment-missing');
    clearTimeout(idle);
    idle = setTimeout(unload, IDLE_MS).unref();
    hasFailed = false;
    return entail(worker, card.folder, pairs).catch((error) => {
      hasFailed = true;
      throw error;
    });
  }

  return {
    /** With `prove`, or after a failure, a pair is scored, which shows a damaged model. */
    async state({ prove } = { prove: false }): Promise<{ name?: string; fault?: FaultReport }> {
      const name = installedCard(kind, needs.cache)?.name;
      try {
        if (prove || hasFailed || !name) await run([PROBE]);
        return { name };
      } catch (error) {
        return { name, fault: reportOf(error) };
      }
    },
    /** Begins to load the model, so that it is there when a draft ends. */
    warm: () => void run([]).catch(() => {}),
    async score(pair: Pair): Promise<Scores> {
      const key = JSON.stringify(pair);
      const scores = remembered.get(key) ?? scoresSchema.parse((await run([pair]))[0]);
      remembered.set(key, scores);
      return scores;
    },
    async setUp(installation: Installation): Promise<string> {
      // Windows cannot replace weights that are mapped.
      if (installation.from || installation.force) unload();
      return (await install(kind, installation, needs)).name;
    },
    /** Drops remembered texts from memory. */
    forget: () => remembered.clear(),
    close: unload,
  };
}
export type Entailment = ReturnType<typeof openEntailment>;
