// A backup file is: a first line, a line of JSON, the gzipped store (encrypted if there is a passphrase, and then
// followed by its tag), and the SHA-256 of all that. The checksum tells a damaged file from a wrong passphrase.
import { createHash, randomUUID } from 'node:crypto';
import { closeSync, createReadStream, createWriteStream, openSync, readSync } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { move, remove } from '../platform/files';
import { json } from '../store/database';
import { backupFault } from './faults';
import { cipherFor, decipherFor, newSeal, sealSchema, TAG_BYTES } from './sealing';

const SIGNATURE = 'Briefdesk backup ';
const FIRST_LINE = `${SIGNATURE}1`;
const MAX_HEADER_BYTES = 1024;
const CHECKSUM_BYTES = 32;
const inChunks = { highWaterMark: 2 ** 20 };

const headerSchema = z.object({
  madeAt: z.int().min(0).max(8e15),
  bytes: z.int().positive(),
  seal: sealSchema.optional(),
  /** Whose backup it is, and whether it holds anything. The first release wrote neither. */
  practice: z.string().optional(),
  empty: z.boolean().optional(),
});
type Label = Pick<z.infer<typeof headerSchema>, 'madeAt' | 'practice' | 'empty'>;

export async function bytesOf(file: string, position: number, length: number): Promise<Buffer> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle
    .read(Buffer.alloc(length), 0, length, position)
    .finally(() => handle.close());
  return buffer.subarray(0, bytesRead);
}

export const isArchive = async (file: string) => String(await bytesOf(file, 0, SIGNATURE.length)) === SIGNATURE;

function startOf(file: string): string {
  const [handle, buffer] = [openSync(file, 'r'), Buffer.alloc(MAX_HEADER_BYTES)];
  try {
    return buffer.toString('latin1', 0, readSync(handle, buffer));
  } finally {
    closeSync(handle);
  }
}

export function headerOf(file: string) {
  const [first = '', second = ''] = startOf(file).split('\n');
  if (!first.startsWith(SIGNATURE)) throw backupFault('not-a-backup', { file });
  if (first !== FIRST_LINE) throw backupFault(/ \d+$/.test(first) ? 'newer-backup' : 'backup-damaged', { file });
  try {
    return { ...json(headerSchema).parse(second), raw: Buffer.from(`${first}\n${second}\n`, 'latin1') };
  } catch {
    throw backupFault('backup-damaged', { file });
  }
}

/** Writes the database `store` as the backup `file`, which appears whole or not at all. */
export async function pack(store: string, file: string, options: Label & { passphrase?: string }) {
  const { passphrase, ...label } = options;
  const seal = passphrase ? newSeal() : undefined;
  const header = Buffer.from(`${FIRST_LINE}\n${JSON.stringify({ ...label, bytes: (await stat(store)).size, seal })}\n`);
  const cipher = passphrase && seal ? await cipherFor(passphrase, seal, header) : undefined;
  const checksum = createHash('sha256');
  const summed = (bytes: Buffer) => checksum.update(bytes) && bytes;
  async function* framed(body: AsyncIterable<Buffer>) {
    yield summed(header);
    for await (const chunk of body) yield summed(chunk);
    if (cipher) yield summed(cipher.getAuthTag());
    yield checksum.digest();
  }

  const part = `${file}.${randomUUID().slice(0, 8)}.part`;
  try {
    await pipeline(
      createReadStream(store, inChunks),
      createGzip({ level: 1, chunkSize: 2 ** 18 }),
      cipher ?? new PassThrough(),
      framed,
      createWriteStream(part, { mode: 0o600, flush: true }),
    );
    await move(part, file);
  } finally {
    await remove(part);
  }
}

async function matchesChecksum(file: string, summedBytes: number): Promise<boolean> {
  const checksum = createHash('sha256');
  for await (const chunk of createReadStream(file, { ...inChunks, end: summedBytes - 1 })) checksum.update(chunk);
  return checksum.digest().equals(await bytesOf(file, summedBytes, CHECKSUM_BYTES));
}

/** Writes the database that the backup `file` holds to `store`, and returns when the backup was made. */
export async function unpack(file: string, store: string, passphrase?: string): Promise<number> {
  const { madeAt, bytes, seal, raw } = headerOf(file);
  const summedBytes = (await stat(file)).size - CHECKSUM_BYTES;
  const bodyEnd = summedBytes - (seal ? TAG_BYTES : 0);
  if (bodyEnd <= raw.length || !(await matchesChecksum(file, summedBytes)))
    throw backupFault('backup-damaged', { file });
  if (seal && !passphrase) throw backupFault('passphrase-needed');
  const decipher =
    seal && passphrase && (await decipherFor(passphrase, seal, raw, await bytesOf(file, bodyEnd, TAG_BYTES)));
  async function* noMoreThanStated(body: AsyncIterable<Buffer>) {
    let written = 0;
    for await (const chunk of body) {
      written += chunk.length;
      if (written > bytes) throw new RangeError('The backup is larger than it says');
      yield chunk;
    }
  }

  try {
    await pipeline(
      createReadStream(file, { ...inChunks, start: raw.length, end: bodyEnd - 1 }),
      decipher || new PassThrough(),
      createGunzip({ chunkSize: 2 ** 18 }),
      noMoreThanStated,
      createWriteStream(store, { mode: 0o600 }),
    );
    return madeAt;
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) throw error;
    throw backupFault(seal ? 'wrong-passphrase' : 'backup-damaged', { file }, error);
  }
}
