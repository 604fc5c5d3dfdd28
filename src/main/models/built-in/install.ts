import { createHash } from 'node:crypto';
import { copyFile, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { asFault } from '@shared/fault';
import { z } from 'zod';
import { withLock } from '../../platform/lock';
import { connectWorker, type Spawn } from '../../platform/worker';
import { detailOf, embedderFault } from '../embedding/faults';
import { measureFloor } from '../embedding/traits';
import type { Card, Request } from './card';
import { sha256Of } from './download';
import { defaultModelName, fetchDefaultModel } from './hub';
import { embedWith, installedCard, MODEL_FILES } from './installed';
import { describeFolder } from './model-folder';

export interface Installation {
  /** A model's folder to take, in place of the download. */
  from?: string;
  /** Fetches the default model even if one is installed. */
  force?: boolean;
  signal?: AbortSignal;
}

type Hub = Parameters<typeof fetchDefaultModel>[1];

/** Copies or converts a model into `staging`, and proves there that it runs. */
async function stage(source: string, staging: string, spawn: Spawn): Promise<Card> {
  const worker = connectWorker(spawn, 'embedder-worker');
  try {
    const { name, onnx, recipe } = describeFolder(source);
    await rm(staging, { recursive: true, force: true });
    await mkdir(staging);
    await copyFile(join(source, 'tokenizer.json'), join(staging, 'tokenizer.json'));
    const to = join(staging, 'model.onnx');
    await (onnx
      ? copyFile(onnx, to)
      : worker.request({ kind: 'convert', from: source, to } satisfies Request, z.unknown()));
    const floor = await measureFloor(embedWith(worker, staging, recipe));
    const files = await sha256Of(...MODEL_FILES.map((file) => join(staging, file)));
    const digest = createHash('sha256')
      .update(files + JSON.stringify(recipe))
      .digest('hex')
      .slice(0, 16);
    return { ...recipe, name, digest, floor };
  } catch (error) {
    await rm(staging, { recursive: true, force: true });
    const fault = asFault(error);
    if (fault.code === 'disk-full' || fault.code === 'read-only') throw fault;
    // Of a fault from the worker, only the cause in its brackets applies here.
    const detail = fault.message.match(/\((.*)\)/s)?.[1] ?? detailOf(error);
    throw embedderFault('embedder-folder', { folder: source, detail }, error);
  } finally {
    worker.close();
  }
}

/** The card changes last and at once, so that a reader sees the old model or the new one, never part of either. */
async function publish(home: string, staging: string, card: Card): Promise<void> {
  await rm(join(home, card.digest), { recursive: true, force: true });
  await rename(staging, join(home, card.digest));
  await writeFile(join(home, 'card.next'), JSON.stringify(card));
  await rename(join(home, 'card.next'), join(home, 'card.json'));
  const leftOver = (await readdir(home)).filter((name) => name !== card.digest && name !== 'card.json');
  // Windows keeps a model that another process has open; the next installation clears it.
  await Promise.allSettled(leftOver.map((name) => rm(join(home, name), { recursive: true, force: true })));
}

export async function install(
  home: string,
  { from, force, signal }: Installation,
  spawn: Spawn,
  hub: Hub,
): Promise<Card> {
  const alreadyThere = () => (from || force ? undefined : installedCard(home));
  const card = alreadyThere();
  if (card) return card;
  await mkdir(home, { recursive: true });

  return withLock(`${home}.lock`, signal, async () => {
    const justInstalled = alreadyThere();
    if (justInstalled) return justInstalled;
    const source = from ? resolve(from) : join(home, 'download');
    if (!from) await fetchDefaultModel(source, { ...hub, signal });
    const staging = join(home, 'staging');
    const staged = { ...(await stage(source, staging, spawn)), ...(!from && { name: defaultModelName }) };
    await publish(home, staging, staged);
    return staged;
  });
}
