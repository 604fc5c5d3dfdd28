import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import published from '@resources/embedding/built-in.json';
import { Fault } from '@shared/fault';
import { embedderFault } from '../embedding/faults';
import { download } from './download';

export const defaultModelName = published.repository;

interface Source {
  endpoint: string;
  send: typeof fetch;
  signal?: AbortSignal;
  onProgress(done: number, total: number): void;
}

/** Fills a folder with the default model: its ONNX file, or from a mirror that has none, the weights to make one of. */
export async function fetchDefaultModel(folder: string, { endpoint, send, signal, onProgress }: Source): Promise<void> {
  if (!/^https?:\/\//i.test(endpoint) || !URL.canParse(endpoint)) throw embedderFault('mirror-invalid', { endpoint });
  const base = `${endpoint.replace(/\/+$/, '')}/${published.repository}/resolve/${published.revision}`;

  async function fetchWith(weights: typeof published.onnx): Promise<void> {
    const files = [...published.others, weights];
    const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
    let done = 0;
    for (const { path, bytes, sha256 } of files) {
      const onBytes = (held: number) => onProgress(done + held, total);
      await download({ url: `${base}/${path}`, file: join(folder, path), bytes, sha256 }, { send, signal, onBytes });
      done += bytes;
    }
  }

  try {
    await fetchWith(published.onnx);
  } catch (error) {
    if (!(error instanceof Fault && error.code === 'download-missing')) throw error;
    await rm(join(folder, published.onnx.path), { force: true });
    await fetchWith(published.safetensors);
  }
  await writeFile(join(folder, 'sentence_bert_config.json'), JSON.stringify({ max_seq_length: published.maxTokens }));
}
