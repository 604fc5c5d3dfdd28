import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import messages from '@resources/messages/exports.json';
import type { ExportFormat } from '@shared/calls/exports';
import { faultsFrom } from '@shared/fault';
import { move, remove } from '../platform/files';
import { asPage } from './as-html';
import { asMarkdown } from './as-text';
import { fileNote, type Note } from './file-note';
import type { Written } from './paragraph';

const fault = faultsFrom(messages);

const NAME_CHARACTERS = 50;

function asTrace({ title, client, turns, afterwordsOn, exportedAt }: Note): string {
  const traced = turns.map((turn) => ({
    ...turn,
    afterwords: afterwordsOn?.(turn),
    images: turn.images.map(({ mediaType }) => ({ mediaType })),
  }));
  const trace = {
    format: 'briefdesk-trace',
    version: 1,
    exportedAt: new Date(exportedAt),
    title,
    client,
    turns: traced,
  };
  return `${JSON.stringify(trace, null, 2)}\n`;
}

export const pageOf = (note: Note) => asPage(fileNote(note), note);
export const pageOfCheck = (note: Written) => asPage(note.content, note);

const writers: Record<Exclude<ExportFormat, 'json'>, (note: Written) => string | Promise<Buffer>> = {
  docx: async ({ content }) => (await import('./as-word')).asWord(content),
  md: ({ content }) => asMarkdown(content),
  html: pageOfCheck,
};

/** A name that every system accepts. It starts with the day, so no title can make it hidden or reserved. */
export function fileNameOf({ title, client, exportedAt }: Note): string {
  const words = `${client ?? ''} ${title}`.replace(/[^\p{L}\p{N}_()-]+/gu, ' ').trim();
  return `${new Date(exportedAt).toLocaleDateString('sv')} ${[...words].slice(0, NAME_CHARACTERS).join('')}`.trim();
}

/** Writes beside the file and then renames, so that a full disk cannot spoil an earlier export. */
async function writeWhole(path: string, data: string | Buffer): Promise<void> {
  const partial = join(dirname(path), `.${randomUUID()}.part`);
  try {
    await writeFile(partial, data, { mode: 0o600 });
    await move(partial, path);
  } catch (error) {
    await remove(partial);
    throw (error as NodeJS.ErrnoException).code === 'ENOENT' ? fault('no-folder', { folder: dirname(path) }) : error;
  }
}

export async function saveCheck(note: Written, format: keyof typeof writers, path: string): Promise<void> {
  await writeWhole(path, await writers[format](note));
}

export async function save(note: Note, format: ExportFormat, path: string): Promise<void> {
  await writeWhole(
    path,
    format === 'json' ? asTrace(note) : await writers[format]({ ...note, content: fileNote(note) }),
  );
}
