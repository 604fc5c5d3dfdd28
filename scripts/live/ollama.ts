import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { cacheFolder } from '../../src/main/platform/folders';
import { installFromCondaForge } from '../electron-runtime.js';

const START_PATIENCE_MS = 60_000;

/** Kept between runs, and apart from the user's own Ollama models. */
export const liveCache = () => join(cacheFolder(), 'live');

const runs = (program: string) => spawnSync(program, ['--help']).status === 0;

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

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const answers = (host: string) =>
  fetch(`${host}/api/version`).then(
    ({ ok }) => ok,
    () => false,
  );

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
  const server = spawn(program, ['serve'], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(server, 'exit');
  const kill = () => server.kill();
  process.once('exit', kill);
  let log = '';
  server.stderr.on('data', (text) => {
    log = `${log}${text}`.slice(-2000);
  });

  async function stop(): Promise<void> {
    process.off('exit', kill);
    kill();
    await exited;
  }

  for (const deadline = Date.now() + START_PATIENCE_MS; !(await answers(host)); await sleep(100)) {
    if (server.exitCode === null && Date.now() < deadline) continue;
    await stop();
    throw new Error(`Ollama did not start:\n${log}`);
  }
  const run = async (...args: string[]) => (await promisify(execFile)(program, args, { env, maxBuffer: 1e9 })).stdout;
  return { host, run, stop };
}
export type LiveOllama = Awaited<ReturnType<typeof startOllama>>;
