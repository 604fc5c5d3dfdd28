import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { appRoot } from '../../src/main/platform/resources';
import { ensureModel } from './model';
import { startOllama } from './ollama';

export interface LiveModel {
  /** Such as `http://127.0.0.1:41234`. */
  host: string;
  /** Ollama's name for it, such as `smollm2:360m`. */
  model: string;
  stop(): Promise<void>;
}

/** A real Ollama with a real model. BRIEFDESK_LIVE_HOST and BRIEFDESK_LIVE_MODEL name one that is running already. */
export async function startLiveModel(): Promise<LiveModel> {
  const { BRIEFDESK_LIVE_HOST: host, BRIEFDESK_LIVE_MODEL: model } = process.env;
  if (host && model) return { host, model, stop: async () => {} };
  const ollama = await startOllama();
  try {
    return { host: ollama.host, model: await ensureModel(ollama), stop: ollama.stop };
  } catch (error) {
    await ollama.stop();
    throw error;
  }
}

/** Puts the built-in embedder in the user's cache, as a user would. */
export function setUpEmbedder(): void {
  const data = mkdtempSync(join(tmpdir(), 'briefdesk-setup-'));
  const { status } = spawnSync(process.execPath, [join(appRoot, 'bin/briefdesk.js'), 'setup', '--data', data], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  rmSync(data, { recursive: true, force: true });
  if (status !== 0) throw new Error('`briefdesk setup` failed, so there is no embedder.');
}
