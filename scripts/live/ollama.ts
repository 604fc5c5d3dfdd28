import { execFile } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { installFromCondaForge } from '../electron-runtime.js';
import { freePort, liveCache, runs, startServer } from './server';

function ensureOllama(): string {
  if (runs('ollama')) return 'ollama';
  const folder = join(liveCache(), 'ollama');
  const program = join(folder, 'bin', 'ollama');
  if (existsSync(program) && runs(program)) return program;
  console.error('There is no Ollama on the PATH. Taking one from conda-forge…');
  rmSync(folder, { recursive: true, force: true });
  installFromCondaForge('ollama=*=cpu*', folder);
  return program;
}

/** A real Ollama on a free port. It is stopped when this process ends, if not before. */
export async function startOllama() {
  const program = ensureOllama();
  const host = `http://127.0.0.1:${await freePort()}`;
  const env = {
    ...process.env,
    OLLAMA_HOST: host,
    OLLAMA_MODELS: join(liveCache(), 'models'),
    OLLAMA_NO_CLOUD: '1',
    // Pruning at start would delete the layers of a model that another run is creating.
    OLLAMA_NOPRUNE: '1',
  };
  const stop = await startServer(program, ['serve'], env, `${host}/api/version`);
  const run = async (...args: string[]) => (await promisify(execFile)(program, args, { env, maxBuffer: 1e9 })).stdout;
  return { host, run, stop };
}
export type LiveOllama = Awaited<ReturnType<typeof startOllama>>;
