import { readFileSync } from 'node:fs';
import type { Contents } from '@shared/calls/backups';
import { asFault, Fault } from '@shared/fault';
import { z } from 'zod';
import { type Command, defineCommand, readStandardInput, UsageError } from '../command';

const passphraseOption: [string, string] = [
  '--passphrase-file <file>',
  'take the passphrase from the first line of this file, or of standard input for - (default: BRIEFDESK_PASSPHRASE)',
];

/** PowerShell writes UTF-16. Any other encoding is refused: a guess would lock the backup with words that no one typed. */
function decodeExactly(bytes: Buffer): string {
  const marked: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
  return new TextDecoder(marked[bytes.toString('hex', 0, 2)] ?? 'utf-8', { fatal: true }).decode(bytes);
}

// It is never an argument: other users can read those, and the shell's history keeps them.
async function passphraseFrom({ passphraseFile }: Record<string, unknown>): Promise<string | undefined> {
  if (typeof passphraseFile !== 'string') return process.env.BRIEFDESK_PASSPHRASE || undefined;
  let text: string;
  try {
    text = passphraseFile === '-' ? await readStandardInput() : decodeExactly(readFileSync(passphraseFile));
  } catch {
    throw new UsageError(
      `${passphraseFile} cannot be read. Name a UTF-8 text file whose first line is the passphrase.`,
    );
  }
  const [passphrase] = text.split(/[\r\n]/);
  if (!passphrase) throw new UsageError('The passphrase is empty. Put it on the first line.');
  return passphrase;
}

// Ignoring the option would hand over, or replace, every client's records where one client's were meant.
function refuseClient({ client, fileNumber }: Record<string, unknown>): void {
  if (client || fileNumber)
    throw new UsageError('A backup is of the whole practice, never of one client. Leave out --client.');
}

function offerReplace(error: unknown): never {
  const { code, wording } = asFault(error);
  if (!code.startsWith('replaces-')) throw error;
  throw new Fault(code, { ...wording, en: `${wording.en} To write over it all the same, add --replace.` });
}

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;
const counted = ({ clients, conversations, documents }: Contents) =>
  `${count(clients, 'client')}, ${count(conversations, 'conversation')} and ${count(documents, 'document')}`;

const withIsoTime = <Backup extends { madeAt: number }>(backup: Backup) => ({
  ...backup,
  madeAt: new Date(backup.madeAt).toISOString(),
});

const backup = defineCommand({
  usage: 'backup [file]',
  description: 'write everything in the data folder to one file',
  options: [
    passphraseOption,
    ['--daily', 'in place of a file, add to the rotating backups in the data folder'],
    ['--replace', 'write over the file even if it is another practice’s backup, or this one is empty'],
  ],
  input: z.object({ path: z.string().optional(), passphrase: z.string().optional(), replace: z.boolean().optional() }),
  async parse([path], options) {
    refuseClient(options);
    if (Boolean(path) === Boolean(options.daily)) throw new UsageError('Name the file to write, or give --daily.');
    if (options.daily && options.passphraseFile) throw new UsageError('A daily backup takes no passphrase.');
    return { path, replace: options.replace, passphrase: await passphraseFrom(options) };
  },
  async run({ path, ...options }, session) {
    const { backups } = session.desk();
    return withIsoTime(await (path ? backups.write({ path, ...options }).catch(offerReplace) : backups.writeDaily()));
  },
  print: (written) =>
    `Backed up ${counted(written)} to ${written.path} (${written.encrypted ? 'encrypted' : 'not encrypted'}).`,
});

const restore = defineCommand({
  usage: 'restore <file>',
  description: 'replace everything in the data folder with a backup, once it is verified',
  options: [passphraseOption],
  input: z.object({ path: z.string().min(1), passphrase: z.string().optional() }),
  async parse([path], options) {
    refuseClient(options);
    return { path, passphrase: await passphraseFrom(options) };
  },
  run: async (file, session) => withIsoTime(await session.desk().backups.restore(file)),
  print: (restored) =>
    `Restored ${counted(restored)} from the backup of ${restored.madeAt}.\nWhat they replaced is in ${restored.replaced}.`,
});

export const backupCommands: Command[] = [backup, restore];
