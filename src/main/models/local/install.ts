import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { copyFile, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import published from '@resources/local-models.json';
import { asFault } from '@shared/fault';
import type { Notify } from '@shared/notice';
import type { z } from 'zod';
import type { Network } from '../../network/network';
import { move, remove } from '../../platform/files';
import { withLock } from '../../platform/lock';
import { connectWorker, type Spawn } from '../../platform/worker';
import type { SettingsStore } from '../../store/settings';
import { detailOf, embedderFault } from '../embedding/faults';
import type { Card } from './card';
import { download, sha256Of } from './download';

export type ModelWorker = ReturnType<typeof connectWorker>;

/** What differs between the built-in models. */
export interface Kind<Held extends Card> {
  /** Also its folder in the cache. */
  name: keyof typeof published;
  /** What it needs to run. */
  files: string[];
  card: z.ZodType<Held>;
  /** Copies or converts a model into `staging`, and proves there that it runs. `variant` is what else changes its results. */
  prepare(
    source: string,
    staging: string,
    worker: ModelWorker,
  ): Promise<{ card: Omit<Held, 'digest'>; variant?: object }>;
}

export interface Installation {
  /** A model's folder to take, in place of the download. */
  from?: string;
  /** Fetches the default model even if one is installed. */
  force?: boolean;
  signal?: AbortSignal;
}

export interface Needs {
  cache: string;
  spawn: Spawn;
  settings: SettingsStore;
  network: Network;
  notify: Notify;
}

/** The card of the installed model, and its folder, if one is installed and its files are there. */
export function installedCard<Held extends Card>(kind: Kind<Held>, cache: string) {
  try {
    const card = kind.card.parse(JSON.parse(readFileSync(join(cache, kind.name, 'card.json'), 'utf8')));
    const folder = join(cache, kind.name, card.digest);
    return kind.files.every((file) => existsSync(join(folder, file))) ? { ...card, folder } : undefined;
  } catch {
    return undefined;
  }
}

/** Fills a folder with a model's published weights, so that every machine converts and runs the same ones. */
async function fetchPublished(name: keyof typeof published, folder: string, needs: Needs, signal?: AbortSignal) {
  const endpoint = needs.settings.get().modelMirror || process.env.HF_ENDPOINT || 'https://huggingface.co';
  if (!/^https?:\/\//i.test(endpoint) || !URL.canParse(endpoint)) throw embedderFault('mirror-invalid', { endpoint });
  const model = published[name];
  const base = `${endpoint.replace(/\/+$/, '')}/${model.repository}/resolve/${model.revision}`;
  const send = needs.network.fetchFor('download');
  const total = model.files.reduce((sum, { bytes }) => sum + bytes, 0);
  let before = 0;
  let shown = -1;
  function onBytes(held: number): void {
    const done = before + held;
    const share = Math.floor((200 * done) / total);
    if (share !== shown) needs.notify({ kind: 'progress', job: `${name}-download`, done, total, finished: false });
    shown = share;
  }
  for (const { path, bytes, sha256 } of model.files) {
    await download({ url: `${base}/${path}`, file: join(folder, path), bytes, sha256 }, { send, signal, onBytes });
    before += bytes;
  }
  if ('maxTokens' in model)
    await writeFile(join(folder, 'sentence_bert_config.json'), JSON.stringify({ max_seq_length: model.maxTokens }));
}

async function stage<Held extends Card>(kind: Kind<Held>, source: string, staging: string, spawn: Spawn) {
  const worker = connectWorker(spawn, 'model-worker');
  try {
    if (!existsSync(join(source, 'tokenizer.json'))) throw new Error('no tokenizer.json');
    await remove(staging);
    await mkdir(staging);
    await copyFile(join(source, 'tokenizer.json'), join(staging, 'tokenizer.json'));
    const { card, variant = {} } = await kind.prepare(source, staging, worker);
    const files = await sha256Of(...kind.files.map((file) => join(staging, file)));
    const digest = createHash('sha256').update(files + JSON.stringify(variant));
    return { ...card, digest: digest.digest('hex').slice(0, 16) };
  } catch (error) {
    const fault = asFault(error);
    if (fault.code === 'disk-full' || fault.code === 'read-only') throw fault;
    // Of a fault from the worker, only the cause in its brackets applies here.
    const detail = fault.message.match(/\((.*)\)/s)?.[1] ?? detailOf(error);
    throw embedderFault(`${kind.name}-folder`, { folder: source, detail }, error);
  } finally {
    worker.close();
  }
}

/** The card changes last and at once, so that a reader sees the old model or the new one, never part of either. */
async function publish(home: string, staging: string, card: Card): Promise<void> {
  await remove(join(home, card.digest));
  await move(staging, join(home, card.digest));
  await writeFile(join(home, 'card.next'), JSON.stringify(card));
  await move(join(home, 'card.next'), join(home, 'card.json'));
  const leftOver = (await readdir(home)).filter((name) => name !== card.digest && name !== 'card.json');
  // Windows keeps a model that another process has open; the next installation clears it.
  await Promise.allSettled(leftOver.map((name) => rm(join(home, name), { recursive: true, force: true })));
}

/** Puts a built-in model in the user's cache, with progress. Nothing else downloads one. */
export async function install<Held extends Card>(
  kind: Kind<Held>,
  { from, force, signal }: Installation,
  needs: Needs,
): Promise<Card> {
  const home = join(needs.cache, kind.name);
  const alreadyThere = () => (from || force ? undefined : installedCard(kind, needs.cache));

  async function installAlone(): Promise<Card> {
    const source = from ? resolve(from) : join(home, 'download');
    if (!from) await fetchPublished(kind.name, source, needs, signal);
    const staging = join(home, 'staging');
    try {
      const staged = await stage(kind, source, staging, needs.spawn);
      const card = { ...staged, name: from ? staged.name : published[kind.name].repository };
      await publish(home, staging, card);
      return card;
    } finally {
      await remove(staging);
    }
  }

  try {
    const card = alreadyThere();
    if (card) return card;
    await mkdir(home, { recursive: true });
    return await withLock(`${home}.lock`, signal, async () => alreadyThere() ?? installAlone());
  } catch (error) {
    throw signal?.aborted ? embedderFault('download-cancelled') : asFault(error);
  } finally {
    needs.notify({ kind: 'progress', job: `${kind.name}-download`, done: 1, total: 1, finished: true });
  }
}
