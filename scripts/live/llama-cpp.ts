import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { appRoot } from '../../src/main/platform/resources';
import { installFromCondaForge } from '../electron-runtime.js';
import { freePort, liveCache, runs, startServer } from './server';

function ensureLlamaCpp(): string {
  if (runs('llama-server')) return 'llama-server';
  const folder = join(liveCache(), 'llama-cpp');
  const program = join(folder, 'bin', 'llama-server');
  if (!existsSync(program)) installFromCondaForge('llama.cpp=*=cpu*', folder);
  return program;
}

/** A real llama.cpp on a free port, serving the weights in a GGUF file. */
export async function startLlamaCpp(weights: string, flags: string[]) {
  const port = await freePort();
  const host = `http://127.0.0.1:${port}`;
  const template = join(appRoot, 'scripts/live/chat-template.jinja');
  const args = [
    '--model',
    weights,
    '--host',
    '127.0.0.1',
    '--port',
    String(port),
    '--chat-template-file',
    template,
    ...flags,
  ];
  return { host, stop: await startServer(ensureLlamaCpp(), args, process.env, `${host}/health`) };
}
