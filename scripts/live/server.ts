import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cacheFolder } from '../../src/main/platform/folders';

const START_PATIENCE_MS = 120_000;

/** Kept between runs, and apart from the user's own Ollama models. */
export const liveCache = () => join(cacheFolder(), 'live');

export const runs = (program: string) => spawnSync(program, ['--help']).status === 0;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const answers = (url: string) =>
  fetch(url).then(
    ({ ok }) => ok,
    () => false,
  );

/** Resolves, once `readyAt` answers, to what stops the server. It is stopped when this process ends, if not before. */
export async function startServer(program: string, args: string[], env: NodeJS.ProcessEnv, readyAt: string) {
  const server = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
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

  for (const deadline = Date.now() + START_PATIENCE_MS; !(await answers(readyAt)); await sleep(100)) {
    if (server.exitCode === null && Date.now() < deadline) continue;
    await stop();
    throw new Error(`${program} did not start:\n${log}`);
  }
  return stop;
}
