import { copyFileSync, createWriteStream, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { appRoot } from '../../src/main/platform/resources';
import type { LiveOllama } from './ollama';
import { liveCache } from './server';

// In order of preference. All speak ChatML, so one Modelfile serves them.
const candidates = [
  { name: 'qwen2.5:0.5b', repository: 'Qwen/Qwen2.5-0.5B-Instruct' },
  { name: 'smollm2:360m', repository: 'HuggingFaceTB/SmolLM2-360M-Instruct' },
  { name: 'smollm2:135m', repository: 'HuggingFaceTB/SmolLM2-135M-Instruct' },
];
const files = ['config.json', 'generation_config.json', 'tokenizer.json', 'tokenizer_config.json', 'model.safetensors'];

async function download(repository: string, folder: string): Promise<void> {
  const hub = process.env.HF_ENDPOINT?.replace(/\/$/, '') || 'https://huggingface.co';
  for (const file of files) {
    const response = await fetch(`${hub}/${repository}/resolve/main/${file}`);
    if (!response.ok || !response.body) throw new Error(`${file}: HTTP ${response.status}`);
    await pipeline(response.body, createWriteStream(join(folder, file)));
  }
}

// `ollama pull` needs the open internet. Safetensors can be had through a mirror as well.
async function create(ollama: LiveOllama, { name, repository }: (typeof candidates)[number]): Promise<void> {
  mkdirSync(liveCache(), { recursive: true });
  const folder = mkdtempSync(join(liveCache(), 'weights-'));
  try {
    await download(repository, folder);
    copyFileSync(join(appRoot, 'scripts/live/Modelfile'), join(folder, 'Modelfile'));
    await ollama.run('create', name, '--quantize', 'q8_0', '--file', join(folder, 'Modelfile'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The name of a real chat model with tools on this server, created on the first run. */
export async function ensureModel(ollama: LiveOllama): Promise<string> {
  const listed = (await ollama.run('list')).split(/\s+/);
  const kept = candidates.find(({ name }) => listed.includes(name));
  if (kept) return kept.name;
  for (const candidate of candidates) {
    console.error(`Creating ${candidate.name} from ${candidate.repository}…`);
    try {
      await create(ollama, candidate);
      return candidate.name;
    } catch (error) {
      console.error(`It could not be had (${error}).`);
    }
  }
  throw new Error('No chat model could be downloaded. Check the connection, or set HF_ENDPOINT to a mirror.');
}
