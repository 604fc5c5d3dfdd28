import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { type FileHandle, mkdir, open, rm, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { Fault } from '@shared/fault';
import { detailOf, embedderFault } from '../embedding/faults';

export interface Download {
  url: string;
  file: string;
  bytes: number;
  sha256: string;
}

export interface Transfer {
  send: typeof fetch;
  signal?: AbortSignal;
  onBytes(held: number): void;
}

const STALL_MS = 120_000;
const NOT_SERVED = [401, 403, 404, 410];

export async function sha256Of(...files: string[]): Promise<string> {
  const hash = createHash('sha256');
  for (const file of files) for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex');
}

async function fetchRest({ url, file, bytes }: Download, held: number, { send, signal, onBytes }: Transfer) {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error('the server stopped sending')), STALL_MS);
  let output: FileHandle | undefined;
  try {
    const response = await send(url, {
      headers: held ? { Range: `bytes=${held}-` } : {},
      signal: AbortSignal.any([stalled.signal, ...(signal ? [signal] : [])]),
    });
    if (NOT_SERVED.includes(response.status))
      throw embedderFault('download-missing', { host: new URL(url).host, file: basename(file) });
    // A server that ignores or refuses the range has to start again.
    let written = response.status === 206 ? held : 0;
    // Windows cannot truncate a file that is open for appending, so it is opened afresh to be emptied.
    if (response.ok || response.status === 416) output = await open(file, written ? 'a' : 'w');
    if (!response.ok || !response.body || !output) throw new Error(`HTTP ${response.status}`);
    for await (const chunk of response.body) {
      await output.appendFile(chunk);
      written += chunk.length;
      if (written > bytes) break;
      timer.refresh();
      onBytes(written);
    }
  } finally {
    clearTimeout(timer);
    await output?.close();
  }
}

/** Goes on from what `file` already holds, and leaves it complete only if it has the published checksum. */
export async function download(wanted: Download, transfer: Transfer): Promise<void> {
  const { url, file, bytes, sha256 } = wanted;
  const { host } = new URL(url);
  await mkdir(dirname(file), { recursive: true });
  const held = (await stat(file).catch(() => undefined))?.size ?? 0;
  try {
    if (held < bytes) await fetchRest(wanted, held, transfer);
  } catch (error) {
    if (transfer.signal?.aborted) throw embedderFault('download-cancelled');
    if (error instanceof Fault || (error instanceof Error && 'syscall' in error)) throw error;
    throw embedderFault('download-failed', { host, detail: detailOf(error) }, error);
  }
  if ((await sha256Of(file)) === sha256) return;
  await rm(file);
  if (held > 0) return download(wanted, transfer);
  throw embedderFault('download-altered', { host, file: basename(file) });
}
